id: decline
title: Change your mind
prompt: You have begun to play Storm Titan, but three runes cannot make 6 Energy. Decline to pay, and play the other card.
moral: Declining cost you nothing. Storm Titan is back in your hand for a later turn.
start: {moves: [Play Storm Titan]}
you:
  runes: [fury, fury, calm]
  hand: [Storm Titan, Cinder Hound]
goal: {played: [Cinder Hound]}
mistakes:
  - move: Pay
    say: A cost is paid in full or not at all. Storm Titan is out of reach, while Cinder Hound takes 2 Energy and 1 Fury Power.
