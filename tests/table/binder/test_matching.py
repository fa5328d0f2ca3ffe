from drifting.table.campaign.binder.matching import MOST_HITS, best_matches, searchable


def hits(query, **texts):
    return best_matches(query, [searchable("page", title, title, text) for title, text in texts.items()])


def snippet(query, text):
    [hit] = hits(query, Page=text)["hits"]
    return "".join(f"<{each['text']}>" if each["match"] else each["text"] for each in hit["snippet"])


def test_case_and_accents_are_ignored_and_the_match_is_marked_as_written():
    assert snippet("zoe's STRASSE", "To **Zoe\u0308’s** [[Straße]]!") == "To <Zoe\u0308’s Straße>!"
    assert snippet("Sørén", "soren") == "<soren>"


def test_every_word_must_be_there_and_titles_come_first():
    found = hits("air lock", Notes="the air lock", Stairs="a lock", Air="no key", **{"Air lock": ""})
    assert [each["title"] for each in found["hits"]] == ["Air lock", "Stairs", "Notes"]


def test_a_snippet_is_the_few_words_around_the_match():
    found = snippet("needle", "hay é " * 5000 + "the needle here " + "straw " * 5000)
    assert found.startswith("…")
    assert "the <needle> here straw" in found
    assert len(found) < 170


def test_only_the_best_are_listed_and_nothing_finds_nothing():
    found = hits("a", **{f"Page {number}": "a" for number in range(100)})
    assert (len(found["hits"]), found["total"]) == (MOST_HITS, 100)
    assert hits("  ", Page="a")["hits"] == hits(".*", Page="a")["hits"] == []
