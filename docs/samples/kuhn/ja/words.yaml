zone_stake: かけ金
choice_check: そのまま
choice_bet: かける
choice_call: うける
choice_fold: おりる
