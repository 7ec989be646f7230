id: keywords-legion
title: Second in line
prompt: Late Volunteer costs 4 Energy, or 2 with Legion. You have 3. Play Camp Cook first, then Late Volunteer.
moral: Camp Cook was the other card that Legion asks for, so two units cost less than Late Volunteer alone.
you:
  pool: {energy: 3}
  hand: [Late Volunteer, Camp Cook]
goal: {played: [Camp Cook, Late Volunteer]}
