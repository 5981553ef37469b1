### The orders that a player leaves at a table.

web-orders =
    { $count ->
        [0] Orders
       *[other] Orders ({ $count })
    }
web-orders-about = They are played for you at once, even while you are away. Nobody else is shown them.
web-orders-standing = Standing order
web-orders-ask = None: always ask me
web-orders-planned = Planned moves
web-orders-withdraw =
    { $last ->
        [yes] Withdraw { $move }
       *[no] Withdraw { $move } and the moves after it
    }
web-orders-move = Plan a move
web-orders-add = Add
web-orders-plan-help = Each is played in its turn, if it is legal then. They lapse when you move by hand.
