# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "8"
decisions:
  - who: ta
    when: 2026-12-29T15:27:22.161Z
    why: the group's work
    is: "303"
    about: "8"
    sender: moodle 8
