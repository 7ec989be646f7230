id: keywords-before-you-leave
title: Before you leave
prompt: You hid the unit Cellar Lurker at the Tower on an earlier turn. Control both battlefields.
moral: Cellar Lurker came out for free and kept the Tower, which left Ridge Prowler free to go.
battlefields:
  - {name: Tower, you: [Ridge Prowler], hidden: Cellar Lurker, scored: [you]}
  - {name: Bridge, opponent: [Trail Scout]}
goal: {controls: [Tower, Bridge]}
mistakes:
  - {move: Move to Bridge, say: "With no unit left at the Tower you lost control of it, and your facedown card went to the trash."}
