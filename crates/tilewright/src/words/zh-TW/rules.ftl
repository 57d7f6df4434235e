rule_is_a_number = `{ $key }` 必須是整數，而不是 { $value }
rule_is_a_switch = `{ $key }` 必須是 true 或 false，而不是 { $value }
rule_has_choices = `{ $key }` 必須是 { $choices } 之一，而不是 { $value }
unknown_rule = 沒有規則 `{ $key }`
given_break_rule = 給定的拼塊違反了規則：{ $flaw }
unclear_piece = 位於 { $at } 的拼塊可能是 { $name }，也可能是 { $other }；請用 JSON 列出拼塊，並在 `piece` 中寫明名稱
unclear_pose = { $name } 在 { $at } 處的格子上有幾種放法；請像儲存的鋪法那樣，在 JSON 中寫上 `colours` 或 `unrolled`
fault_free = 無斷層線
fault_free_instruction = 每條格線都要被某個拼塊跨過。
fault_free_without_lines = 只有正方形、三角形和立方體網格才有斷層線，所以這種網格上的鋪法談不上無斷層線
fault_line = 沒有拼塊跨過第 { $number } { band_name }之後的格線，所以它是斷層線
wrap_about = 把最後一行與第一行相連；環面還要連接首末兩列，莫比烏斯帶則上下顛倒地相連。
wrap = 在{ $surface ->
        [cylinder] 圓柱面
        [torus] 環面
       *[mobius] 莫比烏斯帶
    }上
wrap_instruction = { $surface ->
        [cylinder] 拼塊可以從棋盤右邊出去，再從左邊回來。
        [torus] 拼塊可以從棋盤的任何一邊出去，再從對邊回來。
       *[mobius] 拼塊可以從棋盤右邊出去，再上下顛倒地從左邊回來。
    }
wrap_without_boxes = wrap 規則連接長方形或盒子的對邊，而{ grid_name }沒有這樣的邊
wrap_too_large = 邊相連的棋盤，其外接盒最多 { $limit } 格
tatami = 榻榻米
tatami_instruction = 不能有四個拼塊交於一點，空格也算一個拼塊。
tatami_off_squares = 榻榻米規則只用於正方形網格，不能用於{ grid_name }
four_meet = 有四個拼塊交於格子 { $cell } 的右下角
no_touch_about = 所有拼塊互不共邊，或只要求同種拼塊互不共邊。
corners_about = 它們的角也不能相碰。
corners_on_other_grid = { grid_name }上沒有規則 `corners`
corners_alone = { SETTING("corners") } 需要 { SETTING("no_touch", "all") } 或 { SETTING("no_touch", "same") }
no_touch = { $which ->
        [same] 同種
       *[all] { "" }
    }拼塊{ $at ->
        [corners] 互不接觸，連角也不碰
       *[sides] 互不共邊
    }
no_touch_instruction = 任何兩個{ $which ->
        [same] 同種的
       *[all] { "" }
    }拼塊都不能{ $at ->
        [corners] 接觸，連角也不能相碰
       *[sides] 有公共邊
    }。
pieces_touch = 格子 { $cell } 和 { $other } 上的拼塊相碰
maximal = 極大
maximal_instruction = 最後不能再放下任何拼塊。
room_left = 在 { $cell } 處還能再放一個 { $name }
colours = 顏色
colours_instruction = 拼塊上有顏色的格子只能放在同色或無色的格子上。
colour_table_about = 拼塊的各種顏色可以放在棋盤的哪些顏色上
colour_table_malformed = `lies_on` 必須是一個表，為每種顏色的字母給出若干顏色的字母，如 { "{" } r = "ry" { "}" }
colour_table_row = 但顏色 { $own } { $count ->
        [0] 不能放在任何顏色上
       *[other] 可以放在顏色 { $under } 上
    }。
colours_clash = 有拼塊在格子 { $cell } 上是顏色 { $own }，而該格是顏色 { $under }
colour_is_no_letter = 顏色用一個字母或數字表示，無色寫 `.`，而不是 { $mark }
unheld_values = 分值
colour_off_piece = `colours` 在 { $cell } 處有字母，但拼塊在那裡沒有格子
colours_on_family = `colours` 只能用於單個拼塊，不能用於系列
colours_in_two_spellings = `colours` 和 `colors` 是同一個鍵，它出現了兩次
some_colours = 每種顏色用一個字母的圖，或 [[0, 0, "b"]] 這樣的清單
some_colours_of_cells = 每格一個字母或 `.`
some_unrolled_cells = 一個清單，給出每格在展開平面上的位置
cell_stated_twice = `{ $key }` 中格子 { $cell } 出現了兩次
tell_apart_about = 把形狀相同的各項當作不同的拼塊，交換它們就得到另一種鋪法。
tell_apart = 區分形狀相同的拼塊
tell_apart_instruction = 形狀相同而名稱不同的拼塊算作不同的拼塊。
values = 分值
own_moves = { $count } 種拼塊另有移動方式
value_too_large = 分值的絕對值最多為 { $limit }，不能是 { $value }
some_value = 整數
some_values = 格子及其分值的清單，如 [[0, 0, 5]]
rules_too_large = 這些規則在各種放法之間產生的約束超過了 { $limit } 個的上限
job_pfaffians = matching：對 { $primes } 個質數取模計算 { $count } 個 { $order } 階 Pfaffian
job_unruled = 去掉規則的謎題
max_holes_about = 可留空的格子最多留空這麼多個
max_holes = 最多 { $most } 個空洞
max_holes_instruction = 可留空的格子中最多留空 { $most } 個。
too_many_holes = 可留空的格子空了 { $count } 個，而最多只能空 { $most } 個
