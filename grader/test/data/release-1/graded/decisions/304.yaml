# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "304"
decisions:
  - who: ta
    when: 2026-12-25T10:09:02.407Z
    why: doctor's note
    due: 2026-03-10T23:59
    about: "304"
    sender: d2l 104
