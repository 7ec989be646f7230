editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  These are the basic rules for talking to others at an event. Be honest and respectful, though you do not
  have to help your opponent play.
rules:
  "501.1":
    explains: "813d8392"
    plain: >-
      What you tell your opponents about the game state must be honest.
  "501.2":
    explains: "265d7b08"
    plain: >-
      With tournament officials, you must tell the truth and leave nothing out.
  "501.3":
    explains: "459c0574"
    plain: >-
      You have no duty to help your opponent play the game.
  "501.4":
    explains: "543bea91"
    plain: >-
      You must be respectful to other players, to officials and to spectators.
  "501.5":
    explains: "baa098f0"
    plain: >-
      Teammates in a team event are free to talk to each other, and are encouraged to. They must keep it
      reasonably quick, since the Slow Play rule ([tr/703.2]) still applies.
