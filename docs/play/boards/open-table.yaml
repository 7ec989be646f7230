title: Open table
prompt: You go first. Step through the start of your turn with the gold button.
start: {turn: 1, phase: awaken}
you:
  rune_deck: [fury, calm, calm, fury, fury, calm, fury, calm, calm, fury, fury, calm]
  hand: [Iron Lantern, Cinder Hound, Deep Roots, Tidewatcher]
  deck: [Ember Recruit, Glass Prism, Free Lance, Storm Titan, Deep Roots, Cinder Hound, Tidewatcher, Ember Recruit]
opponent:
  rune_deck: [mind, order, order, mind, mind, order, mind, order, order, mind, mind, order]
  hand: [Star Reader, Gate Warden, Camp Cook, Second Look]
