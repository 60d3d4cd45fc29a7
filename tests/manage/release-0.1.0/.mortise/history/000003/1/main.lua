print("dock 1")
