from dailydeal.bots import choose


def choices(level, hand, seeds=20):
    return {str(choose(level, hand.view(hand.turn), seed)) for seed in range(seeds)}
