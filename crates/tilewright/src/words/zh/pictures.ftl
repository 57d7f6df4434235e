picture_layer = 层 { $number }
picture_step = 第 { $number } 步
picture_given = { $form ->
        [text] { "[" } ] 给定
       *[figure] 斜线：给定的拼块
    }
picture_optional = { $form ->
        [text] ? 可以留空
       *[figure] 圆圈：可以留空
    }
picture_hole = { $form ->
        [text] × 不在棋盘上
       *[figure] 打叉：不在棋盘上
    }
picture_seams = 各边按箭头方向相连
picture_squares = ■ 黑，□ 白
picture_colour_letters = { $form ->
        [text] : 拼块的颜色
       *[figure] 小字母表示颜色
    }
picture_colour_beneath = { $form ->
        [text] ( ) 棋盘的颜色
       *[figure] 角上：棋盘的颜色
    }
picture_cell_values = 带 + 或 - 的数是格子的分值
picture_piece_value = { $name } 的分值为 { $value }
picture_total_value = 总分值 { $value }
picture_valued = { $name }：分值 { $value }
picture_scaled_down = 已缩小：字母、标签和格子可在 SVG 中看到
picture_without_tilings = 没有可显示的铺法
picture_without_pieces = 没有可显示的拼块
picture_in_part = 只画出了从 { $from } 到 { $to } 的格子。
picture_as_list = 格子相距太远，无法用字符画出：
picture_uncovered = 未盖住
picture_unknown_style = 未知的样式 { $typed }；请用 colour、print 或 outline
picture_lacks_feature = 此版本的 Tilewright 不含 `{ $feature }` 特性；请改用 SVG
picture_lacks_font = 没有可用的字体能画出 `{ $letter }`（U+{ $code }）；请安装含有它的字体（如 Noto Sans CJK），或去掉这个字，或把图片保存为 SVG
picture_too_many_trominoes = 一张图的各步合计最多 { $limit } 格；请缩小 { SETTING("window") }，或改为输出文本
worksheet_title = 拼图练习
worksheet_name = 姓名 ______________________    日期 ______________
worksheet_one_puzzle = 拼图
worksheet_puzzle = 第 { $number } 题
worksheet_titled_puzzle = { $number }. { $title }
worksheet_actual_size = 按实际大小打印时，每格边长 { $millimetres } 毫米。
worksheet_flat_pieces = 剪下这些拼块
worksheet_solid_pieces = 拼块
worksheet_answers = 答案
worksheet_sentences = { $first }{ $then }
worksheet_fit = 把所有拼块放进棋盘。
worksheet_cover = 用所有拼块铺满棋盘。
worksheet_slide = 拼块只能平移，不能旋转。
worksheet_turn = 拼块可以旋转，但不能翻面。
worksheet_flip = 拼块可以旋转，也可以翻面。
worksheet_turn_solids = 拼块可以任意转动。
worksheet_mirror_solids = 拼块可以转动，也可以取镜像。
worksheet_own_moves = 每个拼块旁注明了它可以怎样移动。
worksheet_piece_moves = { $moves ->
        [fixed] 不能旋转
        [rotate] 可旋转，不能翻面
       *[free] 可旋转或翻面
    }
worksheet_both_sides = 拼块背面的颜色与正面相同。
worksheet_values = 把各拼块的分值和它们盖住的格子的分值加起来。
worksheet_piece_value = 分值 { $value }
worksheet_layers = 立体是一层一层画出的。
worksheet_given = 画斜线的拼块已经放好。
worksheet_free_labels = 要露出带框的格子：{ $labels }。
worksheet_rings = 带圆圈的格子可以留空。其余的格子{ $range ->
        [none] 不能留空
        [exact] 恰好留空 { $most } 格
        [any] 可以留空任意多格
        [open] 至少留空 { $least } 格
       *[between] 留空 { $least } 至 { $most } 格
    }。
worksheet_one_way = 只有一种拼法。
worksheet_difficulty = 难度：{ difficulty_name }。
worksheet_several_ways = 拼法不止一种，答案只给出其中之一。
worksheet_unknown_paper = 未知的纸张 `{ $typed }`；请用 a4 或 letter
worksheet_empty = 练习纸需要谜题
worksheet_odd_cell_size = 格子的边长必须在 { $least } 到 { $most } 毫米之间
worksheet_wrong_answer = 第 { $number } 题的答案不是它的铺法：{ $flaw }
worksheet_too_long = 练习纸最多 { $limit } 页
worksheet_far_apart = 棋盘或拼块的各部分相距太远，排不进练习纸
worksheet_cells_too_large = 按这个大小，纸上放不下棋盘；格子边长为 { $millimetres } 毫米时可以放下
worksheet_board_too_large = 即使格子边长只有 { $millimetres } 毫米，纸上也放不下棋盘
