from blackace.bots.baselines import greedy_bot as casual_bot
