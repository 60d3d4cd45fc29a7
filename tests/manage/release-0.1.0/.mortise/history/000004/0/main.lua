print("wreck")
