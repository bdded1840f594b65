//! The vector drawings in `assets`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::raster::Shape;

/// The shapes of each drawing, by its name.
pub static DRAWINGS: LazyLock<BTreeMap<String, Vec<Shape>>> = LazyLock::new(|| {
    let mut all = BTreeMap::new();
    for file in [
        include_str!("../../../assets/sprites.json"),
        include_str!("../../../assets/snakes.json"),
        include_str!("../../../assets/scenery.json"),
    ] {
        let drawings: BTreeMap<String, Vec<Shape>> =
            serde_json::from_str(file).expect("the tests paint every drawing");
        for (name, shapes) in drawings {
            all.insert(name, shapes);
        }
    }
    all
});
