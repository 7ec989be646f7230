id: keywords-buckler
title: Arm the guard
prompt: Cinder Hound can attack the Gate next turn. Still control the Gate when your own turn comes back.
moral: Round Buckler reached a unit at a battlefield without moving. It gave +1 Might at once, and Shield for the defense.
you:
  pool: {energy: 1}
  base: [Round Buckler]
opponent:
  base: [Cinder Hound]
battlefields:
  - {name: Gate, you: [Trail Scout exhausted], scored: [you]}
goal: {controls: [Gate], reach: {turn: 5, phase: awaken}}
mistakes:
  - {move: End turn, say: Equip cannot be used on your opponent's turn. Attach the buckler now.}
