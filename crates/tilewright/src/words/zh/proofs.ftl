proof_by_search = 穷举搜索了所有可能，没有找到铺法。
proof_without_weights = 没有找到用染色、用 -{ $bound } 至 { $bound } 标数或只分少数情形的证明。
proof_list = { $first }{ $join ->
        [and] 和
        [or] 或
        [whose] 且
        [semicolon] ；
       *[comma] 、
    }{ $then }
proof_shapes = { $which ->
        [rest] 其余
       *[some] 其中
    }{ $count }种形状
proof_others = 另外{ $count }种
proof_gap = { $sort ->
        [gap] 空格
       *[optional] 留空的可选格
    }
proof_axis = { $axis ->
        [0] 行号
        [1] 列号
        [2] 层号
       *[3] 第三个坐标
    }
proof_fillers = { fillers_name }
proof_remainder = { $modulus ->
        [2] { $left ->
            [0] 偶数
           *[1] 奇数
        }
       *[other] { $left ->
            [0] { $modulus }的倍数
           *[other] 除以{ $modulus }余{ $left }的数
        }
    }
proof_leaves = { proof_remainder }
proof_not = { $leaves }以外的数
proof_test = { $subject }是{ $leaves }
proof_bound = { $side ->
        [most] 至多
        [least] 至少
       *[exactly] { "" }
    }{ $value }
proof_covered = { $form ->
        [cell] { $amount }个深色格
        [cells] { $amount }个深色格
        [cells_parity] { $amount }个深色格
        [cells_remainder] 若干深色格，个数是{ $amount }
       *[total] 总和为{ $amount }的数字
    }
proof_pieces = { $count }个拼块
proof_named_pieces = { $count }个{ $name }
proof_gaps = { $count }个{ proof_gap }
proof_area = 需要盖住{ $area }格，但{ fillers_name }的总面积是{ $have }格。
proof_area_unit = 需要盖住{ $area }格，但{ fillers_name }的总面积总是{ $unit ->
        [2] 偶数
       *[other] { $unit }的倍数
    }。
proof_area_missed = 需要盖住{ $area }格，但在允许的数量内，{ fillers_name }凑不出这个面积。
proof_misfits = { $names }在{ $given ->
        [0] 棋盘上
       *[other] 给定的拼块之外
    }无处可放{ $so ->
        [needed] ，却必须用上。
        [short] ，而其余的凑不出恰好{ $area }格。
       *[nothing] 。
    }
proof_dead_cell = 没有拼块能盖住格子({ $cell })。
proof_dead_cell_by_area = 面积{ $area }只能用{ $names }凑出，而这样盖不住格子({ $cell })。
proof_hall = 有{ $count }个格子各需要一个格子与它同属一个拼块，其中第一个是({ $cell })，但可供它们选择的一共只有{ $partners }个。
proof_tromino_splits = 格子({ $cell })紧挨空格({ $hole })，盖住它的拼块把棋盘分成两部分。这个拼块前面剩下{ $fewer }或{ $more }格，都不是3的倍数。
proof_tromino_pocket = 格子({ $cell })紧挨空格({ $hole })，盖住它只有两种放法。一种使角上的({ $first })无法盖住，另一种使角上的({ $last })无法盖住。
proof_step_part = 把格子({ $cell })所在的那部分棋盘染成深色
proof_step_shown = { $weights ->
        [colours] 如图染色
       *[numbers] 如图给每格标上一个数
    }{ $period ->
        [0] { "" }
       *[other] ，图案每{ $period }格重复一次
    }
proof_step_triangles = 把尖朝{ $pointing ->
        [0] 下
       *[1] 上
    }的三角形染成深色
proof_step_checkerboard = 像国际象棋棋盘那样染色
proof_step_stripes = 把{ $axis }是{ $leaves }（{ $numbers }……）的格子染成深色
proof_step_lines = 把满足“{ $test }”的格子染成深色
proof_step_dots = 把满足“{ $tests }”的格子染成深色
proof_step_blocks = 以{ $block }的方块为单位深浅相间地染色，其中一个深色方块从({ $cell })开始
proof_step_worth = { $step }，每个深色格算{ $dark }，每个浅色格算{ $light }
proof_step_write = 给棋盘标数，{ $places }
proof_write_in = { $place ->
        [line] { $axis }为{ $at }的每一格
        [cell] 格子({ $at })
       *[rest] 其余各格
    }标{ $number }
proof_step_change = { $step }。再把{ $changes }
proof_change = 格子({ $cell })改为{ $number }
proof_total = { $weights ->
        [colours] 共有{ $total }个深色格
       *[numbers] 数字总和是{ $total }
    }
proof_claim = { $fillers }{ $weights ->
        [colours] 盖住的深色格数
       *[numbers] 盖住的数字总和
    }{ $claim ->
        [always] 总是
        [never] 不可能恰好是
        [least] 必须是
       *[most] 是
    }{ $amount }
proof_reason_part = 棋盘上({ $cell })所在的部分有{ $total }格，把它们染成深色，则{ $claim }，矛盾。
proof_reason_shown = 可以给棋盘{ $weights ->
        [colours] 染色
       *[numbers] 标数
    }，使得{ $total }，但{ $claim }。
proof_reason_pattern = { $step }：{ $total }，但{ $claim }。
proof_given = 不考虑给定的拼块及其盖住的格子。
proof_step = { $step }：{ $total }。
proof_left_over = 要凑出面积{ $area }，就不能用{ $names }。
proof_every_piece = 每个拼块无论放在哪里，都盖住{ $covered }。
proof_wherever = { $names }无论放在哪里，每个都盖住{ $covered }。
proof_covers = 对于{ $names }，每个盖住{ $covered }。
proof_together = 所以{ $fillers }一共盖住{ $covered }。
proof_take = { $area }格要用{ $pieces }，一共盖住{ $covered }。
proof_however = 在允许的数量内无论怎样铺满这{ $area }格，{ $fillers }都盖住{ $covered }。
proof_but_total = { $weights ->
        [colours] 但棋盘上{ $side ->
            [least] 只
           *[most] { "" }
        }有{ $total }个深色格
       *[numbers] 但棋盘的数字总和{ $side ->
            [least] 只有
           *[most] 是
        }{ $total }
    }。
proof_rate = 不计{ $modulus }的倍数，{ $names }每{ $unit }格面积贡献{ $rate }。
proof_bring = { $modulus ->
        [0] 总计
       *[other] 不计{ $modulus }的倍数
    }，{ $pieces }贡献{ $sum }。
proof_the_pieces = 这{ $pieces }
proof_but_is = 但{ $total }是{ $remainder }。
proof_but_is_not = 但{ $total }不是这样的数。
proof_parity = { $total }是{ $parity }，要凑出它，{ $which ->
        [every] 拼块
       *[named] { $name }
    }的个数必须是{ $parity }。
proof_odd_ones = 其中有{ $count }个奇数，其余都是偶数，所以它们的和是{ $sum }。
proof_but_there_are = 但它们有{ $count }个。
proof_but_it_takes = 但铺满这{ $area }格要用{ $count }个。
proof_try_all = 对能铺满这{ $area }格的每一种拼块组合，试遍所有相加的方式。
proof_never = 总和不可能是{ $total }：最接近的是{ $nearest }。
proof_exhibit = { $count }种形状：{ $covered }
proof_band = { band_name }
proof_reason_lines = 格线至少要被跨过{ $total }次，但拼块最多只能跨过{ $most }次。
proof_lines_rule = 每条{ $given ->
        [0] { "" }
       *[other] 没有被给定的拼块跨过的
    }格线都至少要被一个拼块跨过。
proof_lines_side = 看一条格线的一侧。完全在这一侧的拼块盖住{ $whole }，跨过格线的拼块在这一侧有{ $parts }。
proof_multiple = { $modulus ->
        [2] 偶数个格子
       *[other] 的格数是{ $modulus }的倍数
    }
proof_cells = { $amount }格
proof_lines_example = 第{ $after }{ $band }之后的格线，深色一侧有{ $cells }格。要使剩下的格数是{ $multiple }，{ $why ->
        [one] 只有一个拼块跨过它是不行的，所以至少要有2个
       *[other] 至少要有{ $least }个拼块跨过它
    }。
proof_lines_bars = 在一{ $band }之内的拼块在那里盖住{ $whole }。其他拼块跨{ $length }{ $band }，每{ $band }盖住{ $each }。
proof_lines_in_turn = 所以不计{ $apart }的倍数，最前一{ $band }的格数决定了从它伸出的拼块数，这又决定了下一{ $band }的，依此类推。
proof_lines_bars_example = 跨过第{ $after }{ $band }之后那条格线的拼块数是{ $remainder }，所以至少是{ $least }。
proof_lines_sum = { $how ->
        [likewise] 同理，
       *[plainly] { "" }
    }各{ $band }之间的格线要被跨过{ $sum }次。
proof_lines_total = 合计至少{ $sum }次。
proof_lines_each = { $count ->
        [0] 每个拼块
       *[other] 每个{ $names }
    }跨过{ $most }条这样的格线。
proof_lines_take = 但{ $area }格要用{ $pieces }，只能跨过{ $sum }次。
proof_lines_however = 但在允许的数量内无论怎样铺满这{ $area }格，拼块都只能跨过{ $sum }次。
proof_lines_caption = 跨过每{ $band }之后那条格线的拼块数
proof_need = { $sort ->
        [corner] 盖住角上的({ $first })
        [cell] 盖住格子({ $first })
        [piece] 放下{ $first }
        [copy] 再放一个{ $first }
        [gaps] 留出下一个空格
        [tatami] 避免四个拼块在格子({ $first })与({ $last })之间相会
        [fault_free] 跨过格子({ $first })与({ $last })之间的格线
        [maximal] 占住({ $first })处可放拼块的空间
       *[other] 遵守规则
    }
proof_spot = 要{ proof_need }
proof_letter = { $letter }（{ $name }）
proof_reason_cases = { $cases ->
        [0] 每一步都是必然的，而最后走不通。
       *[other] 要{ $need }，有{ $cases }种办法，每一种都走不通。
    }
proof_cases_rule = 注意：{ $rule }
proof_cases_supply = 注意：{ $limited ->
        [pieces] 拼块
        [gaps] 空格
       *[both] 拼块和空格
    }的数量有限，只能用剩下的。
proof_cases_split = 要{ $need }{ $marked ->
        [0] { "" }
       *[other] （标有*）
    }，有{ $count }种办法：情形{ $first }{ $count ->
        [2] 和
       *[other] 至
    }{ $last }。
proof_case = 情形{ $case }：{ $way ->
        [piece] 放拼块{ $letter }
       *[empty] 让格子({ $cell })留空
    }。
proof_case_again = 把棋盘{ $moved ->
        [slid] 循环平移、旋转或翻转
       *[turned] 旋转或翻转
    }后，情形{ $case }就是情形{ $other }。
proof_forced = 要{ $need }，只能{ $way ->
        [piece] 放拼块{ $letter }
        [same] 让它留空
       *[empty] 让格子({ $cell })留空
    }。
proof_forced_run = 接下来每一步都只有一种办法：{ $steps }。
proof_forces = { $spot }，只能{ $way ->
        [piece] 放{ $letter }
       *[empty] 让格子({ $cell })留空
    }
proof_no_way = { $when ->
        [start] { "" }
       *[later] 这时
    }无法{ $need }{ $marked ->
        [0] { "" }
       *[other] （标有!）
    }。
proof_pocket = { $when ->
        [start] { "" }
       *[later] 这时
    }没有拼块能伸出标有!的{ $area }个格子，而剩下的拼块凑不出这个面积。
proof_sentences = { $first }{ $then }
proof_cases_end = { $cases ->
        [0] { "" }
       *[other] 每种情形都不行，
    }所以不存在铺法。
proof_case_caption = { $stage ->
        [start] 开始
        [only] 必然的步骤
       *[case] 情形{ $case }
    }
lines_prove = 格线需要被跨过的次数多于拼块能跨过的次数
lines_have_seams = 按格线计数的论证不适用于边相连的棋盘
lines_uneven = 有一个拼块不跨过第{ $after }{ $band }之后的格线，它盖住的数却不是模数的倍数
lines_need_fewer = 没能证明第{ $after }{ $band }之后的格线要被跨过{ $least }次：按余数，{ $fewer }次也可以
lines_can_be_crossed = 没能证明拼块达不到格线所需的{ $total }次跨越
cases_prove = 各情形包括了所有可能，而每种情形都走不通
cases_unfinished = 还有情形没有走到尽头，步骤就结束了
cases_overrun = 第{ $step }步出现在最后一种情形结束之后
cases_needless = 第{ $step }步所要求的事，铺法在那时并非必须做到
cases_other_ways = 第{ $step }步列出的办法与实际的不一致
cases_pocket_fills = 拼块能凑出第{ $step }步中封闭区域的面积
argument_too_long = 在这个谜题上，检查该论证所需的步骤太多
saved_proof_lacks = 这个证明没有 `{ $key }`
saved_proof_kind = 证明类型
saved_proof_weights = 格子及其标数的列表
saved_proof_entry = { $dimensions } 个坐标和一个标数，都是小于 2^63 的整数
saved_proof_modulus = null，或小于 2^63 的正整数
saved_proof_cell_twice = 这个格子已经有标数了
saved_proof_steps = 步骤的列表
saved_proof_step = 含有 `cell`、`piece`、`rule`、`pocket` 之一的步骤
saved_proof_ways = 办法的列表，每种都带有 `piece` 和 `cells`
saved_proof_cell = 有 { $dimensions } 个坐标的格子
saved_proof_lines = 一个列表，格线的每个方向各占一项
saved_proof_band = 方向
saved_proof_line_twice = 这一项重复了某个方向或某条格线
