id: first-game-legion
title: After you
prompt: These two units cost 6 Energy between them, and you have 4. Play both.
moral: Trail Scout came first, which turned on Legion and took 2 Energy off Late Volunteer.
you:
  pool: {energy: 4}
  hand: [Late Volunteer, Trail Scout]
goal: {played: [Late Volunteer, Trail Scout]}
mistakes:
  - move: Pay
    say: As your first card of the turn, Late Volunteer costs all 4 Energy. Try the other order.
