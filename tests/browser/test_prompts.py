from playwright.sync_api import expect

from tests.browser.screens import assert_accessible, button, open_tab


def boo_boo(table, page):
    [card] = [each for each in page.seat.view()["cast"] if each["mine"]]
    table.do("task", who=card["id"], attributes=["brain", "eyes"], label="hack", modifier=-20, dice=[5])
    return f"Ideas for {card['name']}"


def test_an_idea_is_his_alone_until_he_rewords_it_and_reads_it_out(table, space_man, ada):
    title = boo_boo(table, ada)
    ideas = space_man.get_by_role("region", name=title)
    first = ideas.locator(".prompts-idea").first
    expect(ideas.locator(".prompts-idea")).to_have_count(3)
    was = first.inner_text()
    assert_accessible(space_man)
    space_man.reload()
    expect(first).to_have_text(was)
    button(ideas, "More").click()
    expect(first).not_to_have_text(was)
    open_tab(ada, "Log")
    expect(ada.get_by_text(title)).to_have_count(0)

    first.click()
    ideas.get_by_label("What to read out").fill("The kettle takes charge.")
    boo_boo(table, ada)
    expect(ideas).to_have_count(2)
    button(ideas, "Read out").click()
    expect(ada.get_by_role("region", name="Log", exact=True)).to_contain_text("The kettle takes charge.")
    expect(ideas).to_have_count(1)
    expect(button(space_man, title)).to_be_visible()


def test_he_draws_from_our_tables_and_his_own_with_no_dialog(space_man, ada):
    open_tab(space_man, "Tools")
    button(space_man, "Tables").click()
    tables = space_man.get_by_role("region", name="Tables", exact=True)
    button(tables, "A rumour").click()
    expect(button(tables, "Add lines")).to_be_visible()
    assert_accessible(space_man)

    button(tables, "New table").click()
    tables.get_by_label("Title").fill("A noise")
    tables.get_by_label("Lines").fill("A clank, from inside the wall.")
    button(tables, "Save").click()
    button(tables, "A noise").click()
    button(tables, "Read out").click()
    open_tab(ada, "Log")
    expect(ada.get_by_role("region", name="Log", exact=True)).to_contain_text(
        "A clank, from inside the wall."
    )
    expect(space_man.get_by_role("dialog")).to_have_count(0)


def test_all_three_ideas_are_in_view_on_his_phone(table, screens, ada):
    phone = screens.phone(table)
    boo_boo(table, ada)
    ideas = phone.locator(".latest .prompts-idea")
    expect(ideas).to_have_count(3)
    for idea in ideas.all():
        expect(idea).to_be_in_viewport(ratio=0.9)
