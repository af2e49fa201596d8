use super::*;

/// What a page sees in the others' hands.
fn held(table: &mut Table, page: usize) -> Vec<u16> {
    table.pages[page]
        .client
        .neighbours()
        .iter()
        .flat_map(|other| other.hand.held())
        .map(|piece| piece.0)
        .collect()
}

fn have_lost(table: &mut Table) -> Vec<bool> {
    table.pages.iter_mut().map(|page| page.client.take_lost_hold()).collect()
}

#[test]
fn of_two_who_grab_one_group_exactly_one_keeps_it() {
    for seed in 0..200 {
        let mut table = Table::new(dealt(jigsaw(4, 3)), 3, seed);
        table.play(2, onto(1, 0));
        table.wait(3000);
        table.delay = 600;
        table.hold(0, Some(0));
        table.hold(1, Some(1));
        table.wait(3000);
        let lost = have_lost(&mut table);
        assert!(lost[0] != lost[1], "seed {seed}");
        assert_eq!(held(&mut table, 2), [u16::from(lost[0])]);
    }
}

#[test]
fn so_too_if_one_has_grabbed_it_in_a_tunnel() {
    for seed in 0..20 {
        let mut table = Table::new(dealt(jigsaw(4, 3)), 2, seed);
        table.pages[1].is_in_tunnel = true;
        table.wait(1000);
        table.hold(0, Some(4));
        table.hold(1, Some(4));
        table.wait(1000);
        (table.pages[1].is_in_tunnel, table.delay) = (false, 300);
        table.wait(9000);
        let lost = have_lost(&mut table);
        assert!(lost[0] != lost[1], "seed {seed}");
    }
}

#[test]
fn a_hold_lapses_when_its_holder_goes_quiet_leaves_or_forgets_it() {
    let mut table = table_of(4);
    (0..3).for_each(|page| table.hold(page, Some(page as u16)));
    table.wait(10_000);
    assert_eq!(held(&mut table, 3).len(), 3);
    table.pages[0].is_in_tunnel = true;
    table.pages[1].is_in_tunnel = true;
    table.cut(1);
    table.wait(200);
    assert!(!held(&mut table, 3).contains(&1));
    table.wait(5000);
    assert_eq!(held(&mut table, 3), [2]);
    table.wait(20_000);
    assert!(held(&mut table, 3).is_empty() && have_lost(&mut table)[2]);
}

#[test]
fn each_newcomer_has_a_colour_and_a_name_of_their_own_and_can_change_them() {
    let mut table = table_of(1);
    for _ in 0..12 {
        table.add_page(dealt(jigsaw(4, 3)));
        table.wait(500);
    }
    let everyone = Vec::from_iter(table.pages.iter().map(|page| page.client.me().unwrap().clone()));
    let different =
        |say: fn(&Player) -> String| std::collections::BTreeSet::from_iter(everyone.iter().map(say)).len();
    assert_eq!(
        (different(|player| player.colour.to_string()), different(|player| player.name.clone())),
        (12, 13)
    );

    let name = format!(" <b>\n{}", "😀".repeat(99));
    table.pages[0].client.set_me(Player { name, colour: 200, ..everyone[0] });
    table.wait(300);
    table.reload(0);
    table.wait(300);
    let seen = table.pages[1]
        .client
        .neighbours()
        .into_iter()
        .find(|other| other.player.id == everyone[0].id)
        .unwrap();
    assert_eq!((seen.player.name, seen.player.colour), (format!("<b>{}", "😀".repeat(37)), 8));
}
