//! What a lost game shows: its mines, the one that was hit, and the wrong flags.
//!
//! Some games mark a wrong flag only by its colour. But where a game shows every mine, each number counts exactly the
//! mines and right flags around it, and that settles what each group of glyphs is.

use super::groups::{Group, MOST_GROUPS, STAND_IN};
use super::scene::{Losing, Scene, SeenBoard};
use crate::board::{Cell, Tile};
use crate::vision::classify::label::Label;
use crate::vision::classify::patch::{ORDINARY, Patch, SURE};
use crate::vision::pixels::picture::{Colour, contrast, median};

/// The mine that was hit differs in colour from the others by this much, and by this many times what they do.
const STANDS_OUT: (f32, f32) = (30.0, 2.0);
/// Some games draw each mine a little differently. The hit differs by this many times what the middle one does.
const ABOVE_THE_NOISE: f32 = 8.0;
/// Two glyphs with nothing in common are as far apart as colours that differ by this much.
const BY_SHAPE: f32 = 200.0;
/// A mine is compared with at most this many others.
const COMPARED: usize = 200;
/// The mines that one chord hits are at most this far apart.
const CHORD: usize = 2;

/// What a group of glyphs is to the numbers around it.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Number(u8),
    /// A mine, or a right flag.
    Mined,
    /// A wrong flag, a question mark or a blank.
    Clear,
}

/// The board before the last click, if the picture shows every mine and the numbers agree with them.
pub(super) fn read(scene: &Scene) -> Option<SeenBoard> {
    scene.groups.iter().find(|group| group.label() == Label::Mine)?;
    with_every_mine(scene).or_else(|| {
        // Wrong flags may look just like right ones. Then only those that a number touches can be told.
        let (flags, others): (Vec<Group>, _) =
            scene.groups.iter().cloned().partition(|group| group.label() == Label::Flag);
        let alone =
            flags.iter().flat_map(|group| group.cells.iter().map(|&cell| Group { cells: vec![cell], ..*group }));
        let groups: Vec<Group> = others.into_iter().chain(alone).collect();
        let seen = (groups.len() <= MOST_GROUPS).then(|| with_every_mine(&Scene { groups, ..scene.clone() }))??;
        let is_unsure = !flags.iter().flat_map(|group| scene.cells(group)).all(|cell| seen.board.touches_a_clue(cell));
        let losing = seen.losing?;
        Some(SeenBoard { losing: Some(Losing { is_unsure: is_unsure || losing.is_unsure, ..losing }), ..seen })
    })
}

fn with_every_mine(scene: &Scene) -> Option<SeenBoard> {
    let mines = (0..scene.groups.len()).filter(|&index| scene.groups[index].label() == Label::Mine);
    let commonest = mines.max_by_key(|&index| scene.groups[index].cells.len())?;
    let (roles, blast) =
        [None, blast(scene)].into_iter().find_map(|blast| Some((roles(scene, commonest, blast)?, blast)))?;
    let label = |(group, role): (&Group, &Role)| match (*role, group.label()) {
        (Role::Number(number), _) => Label::Digit(number),
        (Role::Mined, Label::Flag) => Label::Flag,
        (Role::Mined, _) => Label::Mine,
        (Role::Clear, label @ (Label::Blank | Label::Question)) => label,
        (Role::Clear, _) => Label::Crossed,
    };
    let labels: Vec<Label> = scene.groups.iter().zip(&roles).map(label).collect();
    let (mut board, doubts) = scene.board(&labels);
    let [mines, wrong_flags] =
        [Label::Mine, Label::Crossed].map(|wanted| scene.labelled(&labels, |label| label == wanted));
    let hits = blast.map_or_else(|| hits(scene, &mines), |cell| vec![cell]);
    // No number vouches for these groups, so only the network says that they are mines.
    let uncounted: Vec<&Group> = (scene.groups.iter().enumerate())
        .filter(|&(index, _)| labels[index] == Label::Mine && index != commonest)
        .map(|(_, group)| group)
        .filter(|group| !scene.cells(group).any(|cell| board.touches_a_clue(cell) || hits.contains(&cell)))
        .collect();
    // One round glyph with nothing else to show for a loss may be anything.
    let is_lone = mines.len() < 2;
    // With enough glyphs taken for wrong flags, any numbers would agree.
    let is_far_fetched = wrong_flags.len() > mines.len().max(board.flags());
    let unclear = [doubts, scene.covered(), scene.unseen.clone()].concat();
    if is_lone
        || is_far_fetched
        || unclear.iter().any(|cell| !mines.contains(cell) && !hits.contains(cell))
        || blast.is_some_and(|cell| board[cell].is_open())
        || !board.tiles().iter().any(|tile| tile.is_open())
        || uncounted.iter().any(|group| matches!(group.label(), Label::Digit(_)))
    {
        return None;
    }
    let hidden = board.tiles().iter().filter(|&&tile| tile == Tile::Hidden).count();
    let is_won = hits.is_empty() && wrong_flags.is_empty() && hidden == mines.len();
    (if is_won { &mines } else { &wrong_flags }).iter().for_each(|&cell| board[cell] = Tile::Flag);
    let other_mines = mines.into_iter().filter(|cell| !hits.contains(cell)).collect();
    let is_unsure = uncounted.iter().any(|group| group.chances.of(Label::Mine) < SURE);
    let losing = Losing { hits, other_mines, wrong_flags, is_unsure };
    Some(SeenBoard {
        board,
        unseen: Vec::new(),
        look_alikes: Vec::new(),
        open: scene.open,
        losing: (!is_won).then_some(losing),
    })
}

/// What a game shows that marks only the mines that were hit, if each of these is on a ground like no other cell's.
pub(super) fn with_hits_alone(scene: &Scene, hits: Vec<Cell>) -> Option<Losing> {
    let ground = |cell: Cell| scene.patch(cell).look.ground;
    let stands_out = |&hit: &Cell| {
        let mut others = scene.size.cells().filter(|cell| !hits.contains(cell));
        scene.is_a_sure_mine(hit)
            && scene.patch(hit).no_cell_chance < ORDINARY
            && hit.distance(hits[0]) <= CHORD
            && others.all(|cell| contrast(ground(cell), ground(hit)) > STANDS_OUT.0)
    };
    let is_loss = !hits.is_empty() && hits.iter().all(stands_out);
    is_loss.then_some(Losing { hits, other_mines: Vec::new(), wrong_flags: Vec::new(), is_unsure: false })
}

/// The one blank whose ground is like no other's. An explosion can leave too little of the mine that was hit to see.
fn blast(scene: &Scene) -> Option<Cell> {
    let blanks = scene.size.cells().zip(&scene.patches).filter(|(_, patch)| patch.is_blank());
    let blanks: Vec<(Cell, Colour)> = blanks.map(|(cell, patch)| (cell, patch.look.ground)).collect();
    let mut odd = (blanks.iter())
        .filter(|ours| blanks.iter().all(|theirs| ours.0 == theirs.0 || contrast(ours.1, theirs.1) > STANDS_OUT.0));
    odd.next().filter(|_| odd.next().is_none()).map(|blank| blank.0)
}

/// Changes one group's role at a time, for as long as that leaves fewer numbers wrong. `None` if any stays wrong.
fn roles(scene: &Scene, mines: usize, blast: Option<Cell>) -> Option<Vec<Role>> {
    let first = |group: &Group| match group.label() {
        Label::Digit(number) => Role::Number(number),
        Label::Blank | Label::Crossed => Role::Clear,
        _ => Role::Mined,
    };
    let mut roles: Vec<Role> = scene.groups.iter().map(first).collect();
    let mut wrong = miscount(scene, &roles, blast);
    while wrong > 0 {
        let changes = (0..roles.len())
            .filter(|&index| index != mines)
            .flat_map(|index| other_roles(&scene.groups[index]).map(move |role| (index, role)));
        let tried = changes.map(|(index, role)| {
            (miscount(scene, &[&roles[..index], &[role], &roles[index + 1..]].concat(), blast), index, role)
        });
        let (fewer, index, role) = tried.min_by_key(|change| change.0).filter(|change| change.0 < wrong)?;
        (wrong, roles[index]) = (fewer, role);
    }
    // A poorly drawn number is no mine either, and must not pass for a wrong flag.
    let by_cell = by_cell(scene, &roles, blast);
    let may_be_number = |group: &Group| {
        let suits = |number: u8| scene.cells(group).all(|cell| mined_around(scene, &by_cell, cell) == number);
        near_digits(group).any(suits)
    };
    let is_doubtful = |(group, role): (&Group, &Role)| *role == Role::Clear && may_be_number(group);
    (!scene.groups.iter().zip(&roles).any(is_doubtful)).then_some(roles)
}

/// The digits that a group may be.
fn near_digits(group: &Group) -> impl Iterator<Item = u8> {
    (1..=8).filter(|&number| group.odds(Label::Digit(number)) > STAND_IN)
}

/// Only a sure digit cannot be an icon that the network does not know.
fn other_roles(group: &Group) -> impl Iterator<Item = Role> {
    let is_sure_digit = matches!(group.chances.best(), (Label::Digit(_), SURE..));
    near_digits(group).map(Role::Number).chain([Role::Clear, Role::Mined].into_iter().filter(move |_| !is_sure_digit))
}

fn by_cell(scene: &Scene, roles: &[Role], blast: Option<Cell>) -> Vec<Option<Role>> {
    let mut by_cell: Vec<_> = scene.size.cells().map(|cell| (Some(cell) == blast).then_some(Role::Mined)).collect();
    for (group, &role) in scene.groups.iter().zip(roles) {
        group.cells.iter().for_each(|&cell| by_cell[cell] = Some(role));
    }
    by_cell
}

fn mined_around(scene: &Scene, by_cell: &[Option<Role>], cell: Cell) -> u8 {
    scene.size.neighbours(cell).map(|near| u8::from(by_cell[scene.size.index(near)] == Some(Role::Mined))).sum()
}

/// By how many mines the numbers are out, in all.
fn miscount(scene: &Scene, roles: &[Role], blast: Option<Cell>) -> usize {
    let by_cell = by_cell(scene, roles, blast);
    let out = |(cell, role): (Cell, &Option<Role>)| match *role {
        Some(Role::Number(number)) => usize::from(number.abs_diff(mined_around(scene, &by_cell, cell))),
        _ => 0,
    };
    scene.size.cells().zip(&by_cell).map(out).sum()
}

/// Whether some of these mines lie on a ground of their own.
pub(super) fn shows_a_hit(scene: &Scene, mines: &[Cell]) -> bool {
    !odd_ones(scene, mines, by_ground).is_empty()
}

fn by_ground(one: &Patch, other: &Patch) -> f32 {
    contrast(one.look.ground, other.look.ground)
}

/// The mines whose colours or shapes are like those of no mine elsewhere. There are none if a game gives each its own
/// colour.
fn hits(scene: &Scene, mines: &[Cell]) -> Vec<Cell> {
    if let Some(cell) = blast(scene).filter(|cell| mines.contains(cell)) {
        return vec![cell];
    }
    let tone = |one: &Patch, other: &Patch| contrast(one.tone, other.tone);
    let shape = |one: &Patch, other: &Patch| BY_SHAPE * (1.0 - one.figure.likeness(&other.figure));
    let mut by_each = [by_ground, tone, shape].into_iter().map(|apart| odd_ones(scene, mines, apart));
    by_each.find(|hits| !hits.is_empty()).unwrap_or_default()
}

fn odd_ones(scene: &Scene, mines: &[Cell], apart: fn(&Patch, &Patch) -> f32) -> Vec<Cell> {
    let patch = |cell: Cell| scene.patch(cell);
    let oddness = |&ours: &Cell| {
        let elsewhere = mines.iter().filter(|theirs| theirs.distance(ours) > CHORD).take(COMPARED);
        (ours, elsewhere.map(|&theirs| apart(patch(ours), patch(theirs))).min_by(f32::total_cmp).unwrap_or(0.0))
    };
    let odd: Vec<(Cell, f32)> = mines.iter().map(oddness).collect();
    let Some(&(oddest, _)) = odd.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else { return Vec::new() };
    let usual = odd.iter().filter(|(cell, _)| cell.distance(oddest) > CHORD).map(|odd| odd.1).fold(0.0, f32::max);
    let others = odd.iter().filter(|(cell, _)| *cell != oddest).map(|odd| odd.1).chain([0.0]);
    let least = STANDS_OUT.0.max(STANDS_OUT.1 * usual).max(ABOVE_THE_NOISE * median(others.collect()));
    odd.into_iter().filter(|odd| odd.1 > least).map(|odd| odd.0).collect()
}
