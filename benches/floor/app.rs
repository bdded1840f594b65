//! A bare Bevy app with some sprites and one text: what the engine costs before any game.

use bevy::prelude::*;

const COLUMNS: usize = 50;
const SPRITE_PX: f32 = 13.0;

pub fn app(sprites: usize) -> App {
    let window = Window {
        resolution: (860, 720).into(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    }));
    app.add_systems(
        Startup,
        move |mut commands: Commands, mut fonts: ResMut<Assets<Font>>| {
            commands.spawn(Camera2d);
            let font = fonts.add(Font::from_bytes(snake::internal::lettering::FONT.to_vec()));
            commands.spawn((
                Text::new("Score 0"),
                TextFont {
                    font: font.into(),
                    ..default()
                },
            ));
            spawn_sprites(&mut commands, sprites);
        },
    );
    app
}

pub fn spawn_sprites(commands: &mut Commands, sprites: usize) {
    commands.spawn_batch((0..sprites).map(|number| {
        let place =
            vec2((number % COLUMNS) as f32, (number / COLUMNS) as f32) - COLUMNS as f32 / 2.0;
        let sprite = Sprite::from_color(Color::WHITE, Vec2::splat(SPRITE_PX));
        (
            sprite,
            Transform::from_translation((place * SPRITE_PX).extend(0.0)),
        )
    }));
}
