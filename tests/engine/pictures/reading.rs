//! Reads a picture as a viewer would: which texts can be seen, at rest or at a time of its animation.

use roxmltree::{Document, Node};

const ELEMENTS: [&str; 9] = [
    "svg", "title", "desc", "style", "g", "rect", "path", "text", "tspan",
];

pub struct Seen {
    pub size: (i32, i32),
    pub canvas: (i32, i32),
    pub texts: Vec<String>,
}

fn without_spaces(text: &str) -> String {
    text.replace([' ', '`'], "")
}

impl Seen {
    pub fn count(&self, text: &str) -> usize {
        self.texts.iter().filter(|own| *own == text).count()
    }

    /// Wherever its lines break.
    pub fn says(&self, words: &str) -> bool {
        without_spaces(&self.texts.concat()).contains(&without_spaces(words))
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in {:#?}", self.texts);
    }

    #[track_caller]
    pub fn assert_has(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.count(text) > 0, "no {text:?} in {:#?}", self.texts);
        }
    }
}

/// Whether the last keyframe of an animation, up to this share of its round, leaves it to be seen.
fn is_shown_by(style: &str, name: &str, percent: f64) -> bool {
    let (_, body) = style.split_once(&format!("@keyframes {name}{{")).unwrap();
    let mut stops = Vec::new();
    for rule in body.split_once("}}").unwrap().0.split('}') {
        let (times, declarations) = rule.split_once('{').unwrap();
        for time in times.split(',') {
            let time: f64 = time.trim_end_matches('%').parse().unwrap();
            stops.push((time, !declarations.contains("opacity:0")));
        }
    }
    stops.retain(|&(time, _)| time <= percent);
    stops.sort_by(|a, b| a.0.total_cmp(&b.0));
    stops.last().unwrap().1
}

/// Fails unless it is well-formed, and has nothing that could run or fetch. `time` is in milliseconds of a round.
pub fn seen(svg: &str, time: Option<i32>) -> Seen {
    let document = Document::parse(svg).unwrap_or_else(|error| panic!("{error} in {svg}"));
    let elements = || document.descendants().filter(Node::is_element);
    for element in elements() {
        assert!(ELEMENTS.contains(&element.tag_name().name()), "{element:?}");
        for name in element.attributes().map(|it| it.name()) {
            assert!(!name.starts_with("on") && name != "href", "{element:?}");
        }
    }
    let style = elements().find(|it| it.has_tag_name("style"));
    let style = style.and_then(|it| it.text()).unwrap_or_default();
    assert!(!style.contains("url(") && !style.contains("@import"));
    let percent = time.map(|time| {
        let (_, rest) = style.split_once("animation-duration:").unwrap();
        let length: f64 = rest.split_once("ms").unwrap().0.parse().unwrap();
        100.0 * f64::from(time) / length
    });
    let is_shown = |node: Node<'_, '_>| match percent.zip(node.attribute("class")) {
        Some((percent, class)) => is_shown_by(style, class.split(' ').next().unwrap(), percent),
        None => node.attribute("opacity") != Some("0"),
    };
    let content = |text: Node<'_, '_>| -> String {
        let stretches = text.descendants().filter(Node::is_text);
        stretches.filter_map(|it| it.text()).collect()
    };
    let texts = elements().filter(|it| it.has_tag_name("text") && it.ancestors().all(is_shown));

    let attribute = |name| document.root_element().attribute(name).unwrap();
    let number = |text: &str| text.parse().unwrap();
    let view_box = Vec::from_iter(attribute("viewBox").split(' ').map(number));
    Seen {
        size: (number(attribute("width")), number(attribute("height"))),
        canvas: (view_box[2], view_box[3]),
        texts: texts.map(content).collect(),
    }
}
