def test_the_roster_its_numbers_and_its_ratings_are_the_space_mans_alone(space_man, ada):
    space_man.do("add", character=space_man.get("/characters/random", seed=1))
    space_man.do("add_person", details={"name": "Pirate", "secret": "Can't swim"})
    [pirate] = space_man.get("/people")["people"]
    foes = [{"person": pirate["id"], "several": True}]
    space_man.do("save_encounter", details={"name": "Ambush", "difficulty": "fair", "foes": foes})
    [ambush] = space_man.get("/people")["encounters"]
    numbers, rating = f"/people/{pirate['id']}/numbers", f"/encounters/{ambush['id']}/rating"
    for path in ("/people", numbers, rating, "/people/nobody/numbers"):
        assert ada.request("GET", path).status_code == 403
    assert space_man.get(numbers)["sheet"]["face"] == "pirate"
    assert ada.get("/met") == {"met": []}

    rated = space_man.get(rating)
    space_man.do("bring_on_encounter", encounter=ambush["id"], sizing=rated["sizing"])
    assert [card["name"] for card in ada.view()["cast"] if card["side"] == "enemy"] == rated["foes"]
    assert [each["name"] for each in ada.get("/met")["met"]] == ["Pirate"]
