unknown_but_near = 未知的{ $what } { $word }；是不是 { $choice }？
unknown_among = 未知的{ $what } { $word }；可选的有 { $choices }
a_piece = 拼块
a_given_piece = 给定拼块
no_board = 没有棋盘
the_board = 棋盘
board_without_cells = 棋盘没有格子
some_cell_twice = 有一个格子列了两次
cell_of_other_grid = { $cell } 不是{ grid_name }的格子；那里的格子是{ $grid ->
        [triangle] 行号、列号，再加上表示尖朝下的 0 或表示尖朝上的 1
        [prism] 行号、行内的位置和层号
        [rhombic] 行号、列号和层号，它们与 5x5x5 立方体中心的距离是 0、1、2，顺序不限
        [tetra-octa] 用行号、列号和层号表示的 3x3x3 立方体的中心或四个角之一
       *[hex] 行号和列号
    }
optional_off_board = 可留空的格子 { $cell } 不在棋盘上
label_twice = 标签 { $label } 出现了两次；不区分大小写
the_cell = { $key ->
        [remove] 要去掉
        [optional] 可留空
        [labels] 带标签
        [colours] 带颜色
        [values] 带分值
       *[given] 给定
    }的格子 { $cell }
the_block = { $key ->
        [remove] 要去掉
       *[optional] 可留空
    }的区块 { $block }
spot_in_gap = { $spot } 不在棋盘上，那里是空位
spot_off_box = { $spot } 不在棋盘上，棋盘的范围是从 { $low } 到 { $high }
spot_off_rows = { $spot } 不在棋盘上；棋盘的图会标出每行的第一格
spot_with_layer = { $spot } 带有层号，但这是{ grid_name }
spot_without_layer = { $spot } 还需要第三个坐标，即层号
block_backwards = { $spot } 写反了；请把较小的数写在前面
block_in_gap = { $spot } 不含棋盘上的任何格子
blocks_past_limit = { $spot } 使所有区块合计超过了 { $limit } 格的上限
no_pieces_listed = 没有拼块；请给出一些，如 pentominoes、T4 或 "xx/x."
a_drawn_piece = 画出的拼块
piece_without_cells = 有一个拼块没有格子
pieces_past_limit = 拼块太多：上限是 { $limit } 种
orientations_past_limit = 拼块太大：所有朝向合计最多 { $limit } 格
supplies_past_limit = 同一种拼块的数量加起来超过了上限 { $limit }
empty_piece_name = 名称不能为空
one_name_for_family = 整个系列不能共用一个名称；请去掉它
one_name_for_two = 有两种不同的拼块都叫 { $name }
needs_other_grid = { $what } 需要{ own_grid_name }，而不是{ grid_name }
solid_on_flat_grid = { $what ->
        [board] 棋盘
       *[piece] 有一个拼块
    }是三维的，所以需要立方体网格，而不是{ grid_name }
grid_without_rectangles = { grid_name }上不能求数列或表格
one_sided_in_space = 单面的系列不能用于立体网格，因为平面拼块在那里可以翻面
flips_beside_one_sided = { $piece } 可以翻转，但它与单面的 { $member } 形状相同；请加上 { SETTING("moves", "rotate") }，让所有拼块都不翻转
both_hands = { $first } 和 { $other } 互为镜像；要区分它们，请加上 { SETTING("moves", "rotate") }；要允许翻转，使它们成为同一种拼块，请加上 { SETTING("moves", "free") }
given_without_cells = 有一个给定的拼块没有格子
given_off_board = 位于 { $at } 的给定拼块盖住了 { $cell }，而它不在棋盘上
given_overlaps = 位于 { $at } 的给定拼块盖住了 { $cell }，而它已经被盖住
given_is_no_piece = 按“{ moves_name }”的规则，位于 { $at } 的给定拼块不是任何一种拼块
given_past_supply = 位于 { $at } 的给定拼块是多出的一个 { $name }：规定的数量是 { $supply }
given_misnamed = 按“{ moves_name }”的规则，位于 { $at } 的给定拼块不是 { $name } 的形状
covers_exactly = { $least } 格
covers_between = { $least } 到 { $most } 格，却恰好凑不出棋盘的面积
covers_at_least = { $least } 格或更多，却恰好凑不出棋盘的面积
areas_differ = 拼块能盖住 { $covered }，而棋盘有 { $cells } 格
areas_differ_with_gaps = 拼块能盖住 { $covered }，而棋盘有 { $cells } 格，其中 { $empty } 格可以留空
areas_differ_on_labels = { $mismatch }；请按标签去掉一些格子，如 { SETTING("remove", $labels) }，或写明数量，如 `:any`
areas_differ_with_ones = 没写数量的拼块各按一个计算时，{ $mismatch }；请在拼块或系列之后写明数量：`:1` 表示恰好一个，`:1+` 表示至少一个，`:any` 表示任意多个
gaps_in_packing = pack 会自己求最少的空格数，所以不能遵守 gaps { $gaps }；请设置 { SETTING("gaps", "any") }，或改用 solve
burrtools_joins_mirror_images = 虽然这里互为镜像的拼块数量不同，BurrTools 仍把一种拼法和它的镜像算作一种；分类统计和分片做不到这一点，所以请只按旋转去重
burrtools_pairs_across_twins = 一个有左右之分的形状列了两次，而它的镜像的数量与之不同，所以 BurrTools 把哪些镜像算作一种取决于各块的顺序；请给两者写相同的数量，或只按旋转去重
