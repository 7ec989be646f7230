editions: {cr: "1.5", tr: "2026-10-09"}
intro: >-
  Almost anyone can play in a Riftbound event or help to run one. This section lists the exceptions, including
  the special limits on Riot employees and their families.
rules:
  "301":
    explains: "f7e4c6ba"
    plain: >-
      Riftbound competitions are open to every player, with a few exceptions: suspension, serving as an
      official at the event, age limits, and being barred by law or policy.
  "301.1":
    explains: "ef7418c4"
    plain: >-
      You cannot play in a competition while you are suspended.
  "301.2":
    explains: "37e965e2"
    plain: >-
      You cannot play in a competition where you are an official, unless that event expressly permits it. A
      premier event can never permit it.
  "301.3":
    explains: "26626493"
    plain: >-
      You cannot play if a policy of Riot or an official partner specifically bars you.
  "301.4":
    explains: "33b2079c"
    plain: >-
      If you are younger than 13, you can play only with permission from a parent or guardian.
  "301.5":
    explains: "9f305847"
    plain: >-
      You cannot play if the law forbids it, or if the rules or policy of the venue or the Competition
      Organizer do.
  "301.6":
    explains: "99b65e09"
    plain: >-
      At a Casual event, the addenda can set age limits that keep you from playing, provided the limits are
      announced in advance.
  "302":
    explains: "29cb01e5"
    plain: >-
      Anyone can serve as a competition official, except someone who is suspended or, in most cases, someone
      playing in that event.
  "302.1":
    explains: "ef7418c4"
    plain: >-
      You cannot serve as an official while you are suspended.
  "302.2":
    explains: "c86a09e2"
    plain: >-
      You cannot be an official at a competition you are playing in, unless that event expressly permits it. A
      premier event can never permit it.
  "303":
    explains: "542cc70f"
    plain: >-
      An event in which one of its own officials plays has to be run at the Casual level.
  "304":
    explains: "8b72d734"
    plain: >-
      If you own an organization that runs a premier competition, you cannot play in that competition, even if
      you would otherwise be allowed to.
  "305":
    explains: "b8711fe1"
    plain: >-
      An event can set further requirements for who may play in it or serve as an official, such as needing an
      invitation.
  "306":
    explains: "e0ef86c0"
    plain: >-
      Extra limits apply to people who work for Riot, and to their families.
  "306.1":
    explains: "3b44d8d2"
    plain: >-
      In the rules on Riot employees, "family" means anyone who is related to an employee or lives with one,
      and who is not an employee too.
  "306.2":
    explains: "b24dec2e"
    plain: >-
      Local competitions are open to all Riot employees and their families.
  "306.2.a":
    explains: "ca518be2"
    plain: >-
      A Riot employee or family member who earns a reward at a local competition may take whatever part of it
      is product or cash.
  "306.3":
    explains: "fd70469b"
    plain: >-
      If you work for Riot, you must tell the Competition Organizer so.
  "306.4":
    explains: "02180002"
    plain: >-
      The Competition Organizer can turn a Riot employee away from playing, for any reason, and the employee
      must accept that.
  "306.5":
    explains: "590a2b60"
    plain: >-
      If you work for Riot, you cannot play in any qualifier or premier event.
  "306.6":
    explains: "65e914c3"
    plain: >-
      A Riot employee's family members can enter qualifier and premier events, as long as nothing else makes
      them ineligible.
