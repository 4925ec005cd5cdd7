## Fight
