"""What a frame is drawn from, and what a tap on each piece would try."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from runebook_board.host import is_assisted, refusal_of
from runebook_board.lines import Line
from runebook_board.links import RuleLinks
from runebook_board.news import latest_lines, reported
from runebook_board.playthrough import Playthrough
from runebook_board.viewing import AS_IT_IS, Viewing
from runebook_game import (
    Act,
    Action,
    Activate,
    CardType,
    Choice,
    Choose,
    ChooseLocation,
    Exhaust,
    GameObject,
    Hide,
    Id,
    Location,
    Mode,
    Move,
    Play,
    Player,
    State,
    Zone,
    activated_abilities,
    add_ability,
    can_be_hidden,
    candidates,
    check,
    chosen_so_far,
    playable,
    ways_to_play,
)

_BY_TAPPING = (
    Choice.MULLIGAN, Choice.SHOW_OFF, Choice.TARGET, Choice.EXTRA_COST, Choice.PICK, Choice.SUBSET, Choice.SPLIT,
    Choice.DISCARD, Choice.DAMAGE,
)  # fmt: skip
_OF_A_PLACE = (
    Choice.MOVE,
    Choice.LOCATION,
    Choice.DESTINATION,
    Choice.HIDING_PLACE,
    Choice.CREATION_PLACE,
    Choice.SHOWDOWN,
)
_DRAWN = (Zone.BOARD, Zone.LEGEND, Zone.CHAMPION, Zone.HAND, Zone.FACEDOWN, Zone.CHAIN)


@dataclass(frozen=True)
class Scene:
    game: Playthrough
    links: RuleLinks
    viewing: Viewing = AS_IT_IS

    @cached_property
    def seen(self) -> State:
        return self.game.shown(self.looked_at.state if self.looked_at else self.game.state)

    @cached_property
    def lines(self) -> list[Line]:
        return latest_lines(self.game)

    @cached_property
    def report(self) -> list[Line]:
        return reported(self.game, self.lines)

    @cached_property
    def looked_at(self) -> Line | None:
        """The line of the report whose table is shown, only to be read."""
        step = self.viewing.step
        return self.report[step] if step is not None and step < len(self.report) else None

    @cached_property
    def fallen(self) -> list[GameObject]:
        """What has died since the reader's move, up to the line that is looked at."""
        lines = self.lines[: self.lines.index(self.looked_at) + 1] if self.looked_at else self.lines
        dead = (death.object for line in lines for death in line.having(Act.KILL))
        return [piece for piece in dead if not self.seen.in_play(piece.id)]

    @property
    def has_ending(self) -> bool:
        """A lesson's board ends with its moral instead."""
        return self.is_large and self.game.state.asked is None

    @property
    def shows_ending(self) -> bool:
        return self.has_ending and not self.viewing.hides_ending and not self.looked_at

    @cached_property
    def first(self) -> State:
        return self.game.shown(self.game.board.start)

    @property
    def is_large(self) -> bool:
        return self.game.board.mode is not Mode.LESSON

    def ever(self, needs: Callable[[State], object]) -> bool:
        return any(needs(state) for state in (self.first, self.seen))

    @cached_property
    def playable(self) -> set[Action]:
        """Shown where the site pays. Elsewhere, working that out is the reader's part."""
        if not is_assisted(self.game) or self.looked_at:
            return set()
        plays = (Play(Player.YOU, piece.id) for piece in playable(self.seen, Player.YOU))
        legends = self.seen.sides[Player.YOU].legends
        uses = (use for legend in legends if not legend.exhausted for use in self.uses_of(legend))
        return {action for action in (*plays, *uses) if not refusal_of(self.game, action)}

    @cached_property
    def places(self) -> set[Location]:
        """Where the reader may choose that something goes."""
        asked = self.seen.asked
        if not asked or asked.choice not in _OF_A_PLACE or not self.may_act(asked.player):
            return set()
        options = (action for action in candidates(self.seen) if isinstance(action, ChooseLocation))
        return {option.location for option in options if not check(self.seen, option)}

    def controls(self, player: Player) -> bool:
        return player is Player.YOU or self.game.board.mode is Mode.SANDBOX

    def may_act(self, player: Player) -> bool:
        return self.controls(player) and not self.looked_at

    def pays_by_hand(self, player: Player) -> bool:
        return self.controls(player) and not is_assisted(self.game)

    def handles_runes(self, player: Player) -> bool:
        """Runes that take taps are tall, so the sandbox keeps them small while they have no use."""
        if self.game.board.mode is not Mode.SANDBOX:
            return self.pays_by_hand(player)
        asked = self.seen.asked
        return bool(
            self.seen.sides[player].runes and (player is Player.YOU or (asked and asked.player is player))
        )

    @cached_property
    def is_choosing(self) -> bool:
        """Whether the game waits for the reader to select a piece."""
        asked = self.seen.asked
        return bool(asked and asked.choice in _BY_TAPPING and self.may_act(asked.player))

    def choice_of(self, thing_id: Id) -> Choose | None:
        asked = self.seen.asked
        return Choose(asked.player, thing_id) if asked and self.is_choosing else None

    def is_valid(self, action: Action | None) -> bool:
        return check(self.seen, action) is None if isinstance(action, Choose) else action in self.playable

    def can_be_tapped(self, thing_id: int) -> bool:
        """Whether it is drawn as a card that takes taps. Whatever is not gets a button of its own."""
        asked, thing = self.seen.asked, self.seen.object(thing_id)
        if (
            not thing
            or thing_id < 0
            or thing.is_rune
            or (thing.zone is Zone.HAND and not self.controls(thing.owner))
        ):
            return False
        return thing.zone in _DRAWN and not (asked and asked.choice is Choice.TRIGGER_ORDER)

    def is_picked(self, thing_id: int) -> bool:
        return thing_id in chosen_so_far(self.seen)

    def uses_of(self, piece: GameObject) -> list[Action]:
        """The first is what a tap on the card does."""
        player, seen = piece.controller, self.seen
        if not self.may_act(player) or piece.card.type is CardType.FILLER or piece.zone is Zone.DECK:
            return []
        uses: list[Action] = []
        if piece.zone not in (Zone.BOARD, Zone.LEGEND):
            uses += [Play(player, piece.id, way) for way in range(len(ways_to_play(seen, player, piece)))]
            return uses + [Hide(player, piece.id)] * (
                piece.zone is not Zone.FACEDOWN and can_be_hidden(piece)
            )
        uses += [Move(player, piece.id)] if piece.is_unit and seen.battlefields else []
        uses += [Exhaust(player, piece.id)] if add_ability(seen, piece) else []
        return uses + [Activate(player, piece.id, i) for i in range(len(activated_abilities(seen, piece)))]
