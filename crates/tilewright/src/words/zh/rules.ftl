rule_is_a_number = `{ $key }` 必须是整数，而不是 { $value }
rule_is_a_switch = `{ $key }` 必须是 true 或 false，而不是 { $value }
rule_has_choices = `{ $key }` 必须是 { $choices } 之一，而不是 { $value }
unknown_rule = 没有规则 `{ $key }`
given_break_rule = 给定的拼块违反了规则：{ $flaw }
unclear_piece = 位于 { $at } 的拼块可能是 { $name }，也可能是 { $other }；请用 JSON 列出拼块，并在 `piece` 中写明名称
unclear_pose = { $name } 在 { $at } 处的格子上有几种放法；请像保存的铺法那样，在 JSON 中写上 `colours` 或 `unrolled`
fault_free = 无断层线
fault_free_instruction = 每条格线都要被某个拼块跨过。
fault_free_without_lines = 只有正方形、三角形和立方体网格才有断层线，所以这种网格上的铺法谈不上无断层线
fault_line = 没有拼块跨过第 { $number } { band_name }之后的格线，所以它是断层线
wrap_about = 把最后一列与第一列相连；环面还要连接首末两行，莫比乌斯带则上下颠倒地相连。
wrap = 在{ $surface ->
        [cylinder] 圆柱面
        [torus] 环面
       *[mobius] 莫比乌斯带
    }上
wrap_instruction = { $surface ->
        [cylinder] 拼块可以从棋盘右边出去，再从左边回来。
        [torus] 拼块可以从棋盘的任何一边出去，再从对边回来。
       *[mobius] 拼块可以从棋盘右边出去，再上下颠倒地从左边回来。
    }
wrap_without_boxes = wrap 规则连接长方形或盒子的对边，而{ grid_name }没有这样的边
wrap_too_large = 边相连的棋盘，其外接盒最多 { $limit } 格
tatami = 榻榻米
tatami_instruction = 不能有四个拼块交于一点，空格也算一个拼块。
tatami_off_squares = 榻榻米规则只用于正方形网格，不能用于{ grid_name }
four_meet = 有四个拼块交于格子 { $cell } 的右下角
no_touch_about = 所有拼块互不共边，或只要求同种拼块互不共边。
corners_about = 它们的角也不能相碰。
corners_on_other_grid = { grid_name }上没有规则 `corners`
corners_alone = { SETTING("corners") } 需要 { SETTING("no_touch", "all") } 或 { SETTING("no_touch", "same") }
no_touch = { $which ->
        [same] 同种
       *[all] { "" }
    }拼块{ $at ->
        [corners] 互不接触，连角也不碰
       *[sides] 互不共边
    }
no_touch_instruction = 任何两个{ $which ->
        [same] 同种的
       *[all] { "" }
    }拼块都不能{ $at ->
        [corners] 接触，连角也不能相碰
       *[sides] 有公共边
    }。
pieces_touch = 格子 { $cell } 和 { $other } 上的拼块相碰
maximal = 极大
maximal_instruction = 最后不能再放下任何拼块。
room_left = 在 { $cell } 处还能再放一个 { $name }
colours = 颜色
colours_instruction = 拼块上有颜色的格子只能放在同色或无色的格子上。
colour_table_about = 拼块的各种颜色可以放在棋盘的哪些颜色上
colour_table_malformed = `lies_on` 必须是一个表，为每种颜色的字母给出若干颜色的字母，如 { "{" } r = "ry" { "}" }
colour_table_row = 但颜色 { $own } { $count ->
        [0] 不能放在任何颜色上
       *[other] 可以放在颜色 { $under } 上
    }。
colours_clash = 有拼块在格子 { $cell } 上是颜色 { $own }，而该格是颜色 { $under }
colour_is_no_letter = 颜色用一个字母或数字表示，无色写 `.`，而不是 { $mark }
unheld_values = 分值
colour_off_piece = `colours` 在 { $cell } 处有字母，但拼块在那里没有格子
colours_on_family = `colours` 只能用于单个拼块，不能用于系列
colours_in_two_spellings = `colours` 和 `colors` 是同一个键，它出现了两次
some_colours = 每种颜色用一个字母的图，或 [[0, 0, "b"]] 这样的列表
some_colours_of_cells = 每格一个字母或 `.`
some_unrolled_cells = 一个列表，给出每格在展开平面上的位置
cell_stated_twice = `{ $key }` 中格子 { $cell } 出现了两次
tell_apart_about = 把形状相同的各项当作不同的拼块，交换它们就得到另一种铺法。
tell_apart = 区分形状相同的拼块
tell_apart_instruction = 形状相同而名称不同的拼块算作不同的拼块。
values = 分值
own_moves = { $count } 种拼块另有移动方式
value_too_large = 分值的绝对值最多为 { $limit }，不能是 { $value }
some_value = 整数
some_values = 格子及其分值的列表，如 [[0, 0, 5]]
rules_too_large = 这些规则在各种放法之间产生的约束超过了 { $limit } 个的上限
job_pfaffians = matching：对 { $primes } 个素数取模计算 { $count } 个 { $order } 阶 Pfaffian
job_unruled = 去掉规则的谜题
max_holes_about = 可留空的格子最多留空这么多个
max_holes = 最多 { $most } 个空洞
max_holes_instruction = 可留空的格子中最多留空 { $most } 个。
too_many_holes = 可留空的格子空了 { $count } 个，而最多只能空 { $most } 个
