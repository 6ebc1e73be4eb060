# A TA's decisions, oldest first. After editing this by hand, run dozen grade again.

format: 1
student: "103"
decisions:
  - who: ta
    when: 2026-12-25T10:08:59.870Z
    why: William goes by Liam
    is: "303"
    about: "103"
    sender: d2l 103
