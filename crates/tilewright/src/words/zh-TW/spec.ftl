unknown_but_near = 未知的{ $what } { $word }；是不是 { $choice }？
unknown_among = 未知的{ $what } { $word }；可選的有 { $choices }
a_piece = 拼塊
a_given_piece = 給定拼塊
no_board = 沒有棋盤
the_board = 棋盤
board_without_cells = 棋盤沒有格子
some_cell_twice = 有一個格子列了兩次
cell_of_other_grid = { $cell } 不是{ grid_name }的格子；那裡的格子是{ $grid ->
        [triangle] 列號、行號，再加上表示尖朝下的 0 或表示尖朝上的 1
        [prism] 列號、列內的位置和層號
        [rhombic] 列號、行號和層號，它們與 5x5x5 立方體中心的距離是 0、1、2，順序不限
        [tetra-octa] 用列號、行號和層號表示的 3x3x3 立方體的中心或四個角之一
       *[hex] 列號和行號
    }
optional_off_board = 可留空的格子 { $cell } 不在棋盤上
label_twice = 標籤 { $label } 出現了兩次；不區分大小寫
the_cell = { $key ->
        [remove] 要去掉
        [optional] 可留空
        [labels] 帶標籤
        [colours] 帶顏色
        [values] 帶分值
       *[given] 給定
    }的格子 { $cell }
the_block = { $key ->
        [remove] 要去掉
       *[optional] 可留空
    }的區塊 { $block }
spot_in_gap = { $spot } 不在棋盤上，那裡是空位
spot_off_box = { $spot } 不在棋盤上，棋盤的範圍是從 { $low } 到 { $high }
spot_off_rows = { $spot } 不在棋盤上；棋盤的圖會標出每列的第一格
spot_with_layer = { $spot } 帶有層號，但這是{ grid_name }
spot_without_layer = { $spot } 還需要第三個座標，即層號
block_backwards = { $spot } 寫反了；請把較小的數寫在前面
block_in_gap = { $spot } 不含棋盤上的任何格子
blocks_past_limit = { $spot } 使所有區塊合計超過了 { $limit } 格的上限
no_pieces_listed = 沒有拼塊；請給出一些，如 pentominoes、T4 或 "xx/x."
a_drawn_piece = 畫出的拼塊
piece_without_cells = 有一個拼塊沒有格子
pieces_past_limit = 拼塊太多：上限是 { $limit } 種
orientations_past_limit = 拼塊太大：所有朝向合計最多 { $limit } 格
supplies_past_limit = 同一種拼塊的數量加起來超過了上限 { $limit }
empty_piece_name = 名稱不能為空
one_name_for_family = 整個系列不能共用一個名稱；請去掉它
one_name_for_two = 有兩種不同的拼塊都叫 { $name }
needs_other_grid = { $what } 需要{ own_grid_name }，而不是{ grid_name }
solid_on_flat_grid = { $what ->
        [board] 棋盤
       *[piece] 有一個拼塊
    }是三維的，所以需要立方體網格，而不是{ grid_name }
grid_without_rectangles = { grid_name }上不能求數列或表格
one_sided_in_space = 單面的系列不能用於立體網格，因為平面拼塊在那裡可以翻面
flips_beside_one_sided = { $piece } 可以翻轉，但它與單面的 { $member } 形狀相同；請加上 { SETTING("moves", "rotate") }，讓所有拼塊都不翻轉
both_hands = { $first } 和 { $other } 互為鏡像；要區分它們，請加上 { SETTING("moves", "rotate") }；要允許翻轉，使它們成為同一種拼塊，請加上 { SETTING("moves", "free") }
given_without_cells = 有一個給定的拼塊沒有格子
given_off_board = 位於 { $at } 的給定拼塊蓋住了 { $cell }，而它不在棋盤上
given_overlaps = 位於 { $at } 的給定拼塊蓋住了 { $cell }，而它已經被蓋住
given_is_no_piece = 按「{ moves_name }」的規則，位於 { $at } 的給定拼塊不是任何一種拼塊
given_past_supply = 位於 { $at } 的給定拼塊是多出的一個 { $name }：規定的數量是 { $supply }
given_misnamed = 按「{ moves_name }」的規則，位於 { $at } 的給定拼塊不是 { $name } 的形狀
covers_exactly = { $least } 格
covers_between = { $least } 到 { $most } 格，卻恰好湊不出棋盤的面積
covers_at_least = { $least } 格或更多，卻恰好湊不出棋盤的面積
areas_differ = 拼塊能蓋住 { $covered }，而棋盤有 { $cells } 格
areas_differ_with_gaps = 拼塊能蓋住 { $covered }，而棋盤有 { $cells } 格，其中 { $empty } 格可以留空
areas_differ_on_labels = { $mismatch }；請按標籤去掉一些格子，如 { SETTING("remove", $labels) }，或寫明數量，如 `:any`
areas_differ_with_ones = 沒寫數量的拼塊各按一個計算時，{ $mismatch }；請在拼塊或系列之後寫明數量：`:1` 表示恰好一個，`:1+` 表示至少一個，`:any` 表示任意多個
gaps_in_packing = pack 會自己求最少的空格數，所以不能遵守 gaps { $gaps }；請設定 { SETTING("gaps", "any") }，或改用 solve
burrtools_joins_mirror_images = 雖然這裡互為鏡像的拼塊數量不同，BurrTools 仍把一種拼法和它的鏡像算作一種；分類統計和分片做不到這一點，所以請只按旋轉去重
burrtools_pairs_across_twins = 一個有左右之分的形狀列了兩次，而它的鏡像的數量與之不同，所以 BurrTools 把哪些鏡像算作一種取決於各塊的順序；請給兩者寫相同的數量，或只按旋轉去重
