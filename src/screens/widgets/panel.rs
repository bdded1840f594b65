//! Builds the UI nodes of the page that is up.

use bevy::prelude::*;

use super::control;
use super::upkeep::{HelpLine, ScrollThumb, Scroller, Upkeep};
use super::{Control, Frame, Kit, Menu, Page, Row, centred, placed};
use crate::screens::Ui;
use crate::screens::layout::HUD_HEIGHT;
use crate::view::{Framing, Role};

const GAP: f32 = 8.0;
/// Leaves room for the focus ring inside a part that clips.
const RING_ROOM: f32 = 5.0;
/// Blending is linear in light, so a pale veil hides more than a dark one of the same strength.
const DARK_VEIL: f32 = 0.6;
const PALE_VEIL: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(Ui::Show).before(Upkeep));
}

fn draw_page(
    mut menu: ResMut<Menu>,
    framing: Res<Framing>,
    mut kit: Kit,
    mut drawn: Local<Option<Entity>>,
) {
    if !menu.is_undrawn && !kit.is_restyled() {
        return;
    }
    (menu.is_undrawn, menu.is_new) = (false, false);
    kit.clear(&mut drawn);
    let Some(page) = &menu.page else { return };
    let root = kit.root(
        "Page",
        2,
        Node {
            width: percent(100),
            height: percent(100),
            ..default()
        },
    );
    *drawn = Some(root);
    if let Frame::Title | Frame::Panel(_) = page.frame {
        let colour = kit.colour(Role::Backdrop);
        let veil = BackgroundColor(colour.with_alpha(if colour.luminance() < 0.2 {
            DARK_VEIL
        } else {
            PALE_VEIL
        }));
        kit.commands.entity(root).insert(veil);
    }
    let panel = draw_frame(&mut kit, root, page, &framing);
    let is_low = kit.layout.safe.height() < 460.0;
    match page.frame {
        Frame::Title => {
            let is_beside = is_low && kit.layout.safe.width() > 400.0;
            let direction = if is_beside {
                FlexDirection::Row
            } else {
                FlexDirection::Column
            };
            let masthead = kit.add(
                panel,
                Node {
                    flex_shrink: 0.0,
                    ..centred(direction, if is_beside { 16.0 } else { 0.0 })
                },
            );
            kit.icon(masthead, "logo", if is_low { 64.0 } else { 88.0 });
            kit.line(
                masthead,
                &page.heading,
                if is_low { 44.0 } else { 56.0 },
                Role::Text,
            );
        }
        Frame::Panel(_) | Frame::Card(_) => {
            let space = kit.add(
                panel,
                Node {
                    flex_shrink: 0.0,
                    margin: UiRect::bottom(px(4)),
                    ..centred(FlexDirection::Column, 0.0)
                },
            );
            kit.text(
                space,
                &page.heading,
                if is_low { 22.0 } else { 28.0 },
                Role::Text,
            );
        }
        Frame::Bar => {}
    }

    let column = Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        padding: px(RING_ROOM).into(),
        ..default()
    };
    let window = kit.add(
        panel,
        Node {
            flex_direction: FlexDirection::Column,
            min_height: px(0),
            ..default()
        },
    );
    let scrolling = Node {
        overflow: Overflow::scroll_y(),
        min_height: px(0),
        ..column.clone()
    };
    let rows = kit.add(
        window,
        (Scroller, scrolling, ScrollPosition(vec2(0.0, menu.scroll))),
    );
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(-6),
        width: px(4),
        ..default()
    };
    let thumb = kit.plate(window, Role::Dim, 2.0, thumb);
    kit.commands.entity(thumb).insert(ScrollThumb);
    let mut next_index = 0;
    for row in &page.rows {
        draw_row(&mut kit, rows, row, &mut next_index);
    }
    if page.controls().any(|control| !control.help.is_empty()) {
        let height = px(if is_low { 22.0 } else { 40.0 });
        let space = kit.add(
            panel,
            Node {
                min_height: height,
                flex_shrink: 0.0,
                ..centred(FlexDirection::Column, 0.0)
            },
        );
        let help = kit.text(space, "", 14.0, Role::Dim);
        kit.commands.entity(help).insert(HelpLine);
    }
    if !page.footer.is_empty() {
        let footer = kit.add(
            panel,
            Node {
                flex_shrink: 0.0,
                ..column
            },
        );
        draw_controls(&mut kit, footer, &page.footer, &mut next_index);
    }
}

fn draw_frame(kit: &mut Kit, root: Entity, page: &Page, framing: &Framing) -> Entity {
    let mut area = kit.layout.safe;
    let mut holder = centred(FlexDirection::Column, 0.0);
    let width = match page.frame {
        Frame::Title if kit.layout.is_wide() => 620.0,
        Frame::Title => 400.0,
        Frame::Panel(width) => width,
        Frame::Card(avoided) => {
            // A thumb that is still tapping the pad must find no button there.
            match kit.layout.pad {
                Some(pad) if area.width() > area.height() => area.max.x = pad.min.x.max(area.min.x),
                Some(pad) => area.max.y = pad.min.y.max(area.min.y),
                None => {}
            }
            if area.height() > 460.0 {
                area.min.y += HUD_HEIGHT;
            }
            if let Some(cell) = avoided {
                let (cell, board) = (framing.centre_of(cell), framing.board.center());
                area = area.inflate(-(area.size().min_element() - 420.0).clamp(0.0, 200.0) / 4.0);
                let far_end = |is_before| {
                    if is_before {
                        JustifyContent::End
                    } else {
                        JustifyContent::Start
                    }
                };
                if area.width() > 1.6 * area.height() {
                    (holder.flex_direction, holder.justify_content) =
                        (FlexDirection::Row, far_end(cell.x < board.x));
                } else {
                    holder.justify_content = far_end(cell.y < board.y);
                }
            }
            410.0
        }
        Frame::Bar => {
            area = kit.layout.bar;
            560.0
        }
    };
    let holder = kit.add(root, placed(area, holder));
    let padding = px(if page.frame == Frame::Bar { 3.0 } else { 12.0 }).into();
    let node = Node {
        flex_direction: FlexDirection::Column,
        width: px(area.width().min(width)),
        max_height: percent(100),
        padding,
        ..default()
    };
    let panel = kit.plate(
        holder,
        Role::Panel,
        22.0,
        Node {
            border: px(2).into(),
            ..node
        },
    );
    let edge = BorderColor::all(kit.colour(Role::Button));
    kit.commands.entity(panel).insert(edge);
    panel
}

fn draw_row(kit: &mut Kit, parent: Entity, row: &Row, next_index: &mut usize) {
    let line = Node {
        flex_shrink: 0.0,
        ..centred(FlexDirection::Row, 10.0)
    };
    match row {
        Row::Note(text) => {
            let line = kit.add(parent, line);
            kit.text(line, text, 15.0, Role::Dim);
        }
        Row::Feature(picture, text) => {
            let line = kit.add(parent, line);
            kit.icon(line, *picture, 28.0);
            kit.text(line, text, 22.0, Role::Text);
        }
        Row::Legend(picture, text) => {
            let line = kit.add(
                parent,
                Node {
                    justify_content: JustifyContent::Start,
                    min_height: px(34),
                    ..line
                },
            );
            kit.icon(line, *picture, 30.0);
            kit.justified(line, text, 14.0, Role::Text, Justify::Left);
        }
        Row::Controls(controls) => draw_controls(kit, parent, controls, next_index),
    }
}

fn draw_controls(kit: &mut Kit, parent: Entity, controls: &[Control], next_index: &mut usize) {
    let row = kit.add(
        parent,
        Node {
            column_gap: px(GAP),
            flex_shrink: 0.0,
            ..default()
        },
    );
    for control in controls {
        control::draw(kit, row, control, *next_index);
        *next_index += 1;
    }
}
