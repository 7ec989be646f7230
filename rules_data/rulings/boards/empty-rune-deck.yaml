title: Nothing left to channel
prompt: All twelve of your runes are on the board. Press “Channel no runes”.
moral: With an empty Rune Deck you channeled nothing. Nobody burned out, and nobody gained a point.
start: {turn: 15, phase: channel}
you:
  runes: [fury, fury, fury, fury, fury, fury, fury, fury, fury, fury, fury, fury]
goal: {reach: {turn: 15, phase: draw}}
