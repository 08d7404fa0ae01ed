"""Past games: statistics, records and reviews, over what any store holds."""
