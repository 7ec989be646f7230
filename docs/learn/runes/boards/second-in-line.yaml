id: runes-second-in-line
title: Second in line
prompt: Your two cards show 6 Energy between them, and you have four runes. Play both.
moral: With another card already played, Late Volunteer cost 2. A discount is worked out as you play the card, so the order mattered.
you:
  runes: [fury, fury, body, body]
  hand: [Late Volunteer, Trail Scout]
goal: {played: [Late Volunteer, Trail Scout]}
mistakes:
  - move: Pay
    say: Late Volunteer costs 4 Energy as your first card of the turn and 2 after that. Start with Trail Scout, and exhaust two runes for each.
