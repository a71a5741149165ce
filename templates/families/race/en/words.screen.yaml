# For play on screen, in the studio.
ask_road: "From square {{ fork }}, you have {{ left }} more to go{{ ' back' if is_back }}. Which way?"
choice_road: "To square {{ number }}"
