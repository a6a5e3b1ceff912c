# The fault is on line 3.
answer = 4
print answer
