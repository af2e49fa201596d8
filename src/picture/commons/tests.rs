use serde_json::json;

use super::*;

fn parameter(url: &str, key: &str) -> String {
    let query = url.split_once('?').unwrap().1;
    form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == key).unwrap().1.into()
}

fn search_of(words: &str) -> Option<String> {
    search_url(words, &Continuation::new()).map(|url| parameter(&url, "gsrsearch"))
}

fn page(index: u32, name: &str, metadata: Value) -> Value {
    let info = json!({
        "width": 4000,
        "height": 3000,
        "thumburl": format!("https://upload.wikimedia.org/{index}.jpg"),
        "extmetadata": metadata,
    });
    json!({"index": index, "title": format!("File:{name}"), "imageinfo": [info]})
}

fn found(pages: &[Value]) -> Vec<Credit> {
    let answer = json!({"query": {"pages": pages}}).to_string();
    read_search(&answer, str::to_owned).unwrap().files.into_iter().map(|file| file.credit).collect()
}

#[test]
fn every_query_is_narrow_has_the_exclusions_and_fits_the_limit() {
    for words in Shelf::ALL.map(Shelf::words).into_iter().chain(["猫", &"long ".repeat(100)]) {
        let search = search_of(words).unwrap();
        for part in
            ["incategory:Featured_pictures_on_Wikimedia_Commons", "-nude", "-war", "-corpse", "-surgery"]
        {
            assert!(search.split(' ').any(|term| term == part), "{search}");
        }
        let counted = search.split(' ').map(|term| if term.contains("incategory:") { "" } else { term });
        assert!(counted.collect::<Vec<_>>().join(" ").chars().count() <= 300, "{search}");
    }
}

#[test]
fn no_search_can_undo_the_exclusions() {
    let search = search_of(r#"cat OR "dog" -filetype:x insource:/y/"#).unwrap();
    assert!(search.starts_with("cat or dog filetype x insource y filetype:bitmap "), "{search}");
    for words in ["", " ?! ", "Nudes", "world-WAR"] {
        assert_eq!(search_of(words), None, "{words}");
    }
}

#[test]
fn the_next_page_is_asked_for_with_every_field_of_continue() {
    let answer = json!({"continue": {"gsroffset": 48, "continue": "gsroffset||"}}).to_string();
    let url = search_url("cat", &read_search(&answer, str::to_owned).unwrap().next.unwrap()).unwrap();
    assert_eq!([parameter(&url, "gsroffset"), parameter(&url, "continue")], ["48", "gsroffset||"]);
}

#[test]
fn results_are_put_in_order_and_those_that_cannot_be_shown_are_left_out() {
    let mut elsewhere = page(4, "Owl.jpg", json!([]));
    elsewhere["imageinfo"][0]["thumburl"] = json!("https://upload.wikimedia.org.example/4.jpg");
    let pages = [
        page(2, "Red_fox.jpg", json!([])),
        page(3, "Dead_fox.jpg", json!([])),
        elsewhere,
        json!({"index": 5, "title": "File:Gone.jpg", "missing": true}),
        page(
            1,
            "IMG 1.jpg",
            json!({"ObjectName": {"value": " A\n heron "}, "Artist": {"value": "é".repeat(99)}}),
        ),
    ];
    let credits = found(&pages);
    assert_eq!(credits.iter().map(|credit| &credit.title).collect::<Vec<_>>(), ["A heron", "Red fox"]);
    assert_eq!(credits[0].author.chars().count(), LONGEST_TEXT + 1);
    assert_eq!(credits[1].page, "https://commons.wikimedia.org/wiki/File:Red_fox.jpg");
}

#[test]
fn each_kind_of_failure_is_told_apart() {
    let file = |answer: &str| read_file(answer, str::to_owned).unwrap_err();
    assert_eq!(read_search(r#"{"batchcomplete":true}"#, str::to_owned), Ok(Page::default()));
    assert_eq!(file(r#"{"query":{"pages":[{"title":"File:A.jpg","missing":true}]}}"#), RemoteError::Gone);
    assert_eq!(file(r#"{"error":{"code":"internal_api_error","info":"…"}}"#), RemoteError::Failed);
    assert_eq!(file(r#"{"error":{"code":"ratelimited"}}"#), RemoteError::Busy(RemoteError::USUAL_WAIT));
    assert_eq!(file("<html>"), RemoteError::Failed);
}

#[test]
fn the_width_is_a_standard_one_that_suits_the_puzzle_and_is_below_the_originals() {
    let width = |width, height, side| width_for(Size { width, height }, side);
    assert_eq!(
        [width(6000, 4000, 1100), width(6000, 4000, 1900), width(6000, 4000, 3000)],
        [1280, 1920, 3840]
    );
    assert_eq!(width(4000, 6000, 1100), 960);
    // Only the middle of a panorama is played.
    assert_eq!(width(12_000, 2000, 1100), 3840);
    assert_eq!([width(1920, 1080, 1900), width(300, 200, 1100), width(0, 0, 1100)], [1280, 330, 330]);
}
