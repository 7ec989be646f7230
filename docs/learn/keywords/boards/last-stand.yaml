id: keywords-last-stand
title: Three against one
prompt: You are under attack. Keep the Gate.
moral: The trap was free, but Deflect was not. Each rune gave Energy for Quick Squire, and one gave Power as well.
start: {turn: 6, player: opponent, moves: [Move Mirror Monk, Move Trail Scout, Move Star Reader, Move to Gate, Pass Focus]}
you:
  runes: [order, order, order]
  hand: [Quick Squire]
opponent:
  base: [Mirror Monk, Trail Scout, Star Reader]
battlefields:
  - {name: Gate, you: [Reed Sentry], hidden: Pit Trap}
goal: {controls: [Gate]}
mistakes:
  - {move: Choose Trail Scout, say: "That leaves 5 Might attacking, enough to kill Reed Sentry and Quick Squire together."}
  - {move: Choose Star Reader, say: "That leaves 5 Might attacking, enough to kill Reed Sentry and Quick Squire together."}
  - {move: Recycle Order Rune, say: You need Energy from all three runes. Exhaust a rune before you recycle it.}
