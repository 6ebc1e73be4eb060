# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "7"
decisions:
  - who: ta
    when: 2026-12-29T15:27:03.628Z
    why: the group's work
    is: "301"
    about: "7"
    sender: moodle 7
