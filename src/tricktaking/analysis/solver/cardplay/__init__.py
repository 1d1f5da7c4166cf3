"""A faster search, for when only the play of the cards is left and the rules promise enough.

It makes no `Node` and holds no rule. `turns` and `stakes` fill tables with the rules' answers,
`suits` sums up who holds what, and `search` runs on those. `handover` says when that is sound.
"""
