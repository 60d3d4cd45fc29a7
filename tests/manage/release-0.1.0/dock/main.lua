print("dock 2")
