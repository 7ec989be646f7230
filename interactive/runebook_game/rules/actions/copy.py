"""Copy (446). It takes what is printed or copied, and no status (479.1.b.1)."""

from runebook_game.frozen import replace
from runebook_game.language import cite
from runebook_game.language.abilities import Modifier
from runebook_game.language.acts import Act
from runebook_game.language.cards import Card
from runebook_game.model.events import Event
from runebook_game.model.scopes import Copying
from runebook_game.model.state import State
from runebook_game.rules.game_actions import GameAction
from runebook_game.rules.lasting_effects import put_on


def _commit(state: State, event: Event) -> State:
    return put_on(
        state, event, Copying(_copied(event.object.card, event.others[0].card, event.word))
    ).telling(event)


def _copied(own: Card, model: Card, part: str) -> Card:
    """The model's text alone is added to the part that is named. With none, all is replaced (479.1.b)."""
    if part == "rules text":
        return replace(own, keywords=own.keywords + model.keywords, abilities=own.abilities + model.abilities)
    if part == "effect text":
        text = own.attached or Modifier()
        more = replace(
            text, keywords=text.keywords + model.keywords, abilities=text.abilities + model.abilities
        )
        return replace(own, attached=more)
    return model


COPY = GameAction(Act.COPY, cite.COPY, _commit)
