### What the program writes into the scenarios that it makes.

# A comment at the end of a lesson step's scenario. It must stay on one line.
analysis-step-begins = The step begins here.
