picture_layer = 層 { $number }
picture_step = 第 { $number } 步
picture_given = { $form ->
        [text] { "[" } ] 給定
       *[figure] 斜線：給定的拼塊
    }
picture_optional = { $form ->
        [text] ? 可以留空
       *[figure] 圓圈：可以留空
    }
picture_hole = { $form ->
        [text] × 不在棋盤上
       *[figure] 打叉：不在棋盤上
    }
picture_seams = 各邊按箭頭方向相連
picture_squares = ■ 黑，□ 白
picture_colour_letters = { $form ->
        [text] : 拼塊的顏色
       *[figure] 小字母表示顏色
    }
picture_colour_beneath = { $form ->
        [text] ( ) 棋盤的顏色
       *[figure] 角上：棋盤的顏色
    }
picture_cell_values = 帶 + 或 - 的數是格子的分值
picture_piece_value = { $name } 的分值為 { $value }
picture_total_value = 總分值 { $value }
picture_valued = { $name }：分值 { $value }
picture_scaled_down = 已縮小：字母、標籤和格子可在 SVG 中看到
picture_without_tilings = 沒有可顯示的鋪法
picture_without_pieces = 沒有可顯示的拼塊
picture_in_part = 只畫出了從 { $from } 到 { $to } 的格子。
picture_as_list = 格子相距太遠，無法用字元畫出：
picture_uncovered = 未蓋住
picture_unknown_style = 未知的樣式 { $typed }；請用 colour、print 或 outline
picture_lacks_feature = 此版本的 Tilewright 不含 `{ $feature }` 特性；請改用 SVG
picture_lacks_font = 沒有可用的字型能畫出 `{ $letter }`（U+{ $code }）；請安裝含有它的字型（如 Noto Sans CJK），或去掉這個字，或把圖片儲存為 SVG
picture_too_many_trominoes = 一張圖的各步合計最多 { $limit } 格；請縮小 { SETTING("window") }，或改為輸出文字
worksheet_title = 拼圖練習
worksheet_name = 姓名 ______________________    日期 ______________
worksheet_one_puzzle = 拼圖
worksheet_puzzle = 第 { $number } 題
worksheet_titled_puzzle = { $number }. { $title }
worksheet_actual_size = 按實際大小列印時，每格邊長 { $millimetres } 公釐。
worksheet_flat_pieces = 剪下這些拼塊
worksheet_solid_pieces = 拼塊
worksheet_answers = 答案
worksheet_sentences = { $first }{ $then }
worksheet_fit = 把所有拼塊放進棋盤。
worksheet_cover = 用所有拼塊鋪滿棋盤。
worksheet_slide = 拼塊只能平移，不能旋轉。
worksheet_turn = 拼塊可以旋轉，但不能翻面。
worksheet_flip = 拼塊可以旋轉，也可以翻面。
worksheet_turn_solids = 拼塊可以任意轉動。
worksheet_mirror_solids = 拼塊可以轉動，也可以取鏡像。
worksheet_own_moves = 每個拼塊旁註明了它可以怎樣移動。
worksheet_piece_moves = { $moves ->
        [fixed] 不能旋轉
        [rotate] 可旋轉，不能翻面
       *[free] 可旋轉或翻面
    }
worksheet_both_sides = 拼塊背面的顏色與正面相同。
worksheet_values = 把各拼塊的分值和它們蓋住的格子的分值加起來。
worksheet_piece_value = 分值 { $value }
worksheet_layers = 立體是一層一層畫出的。
worksheet_given = 畫斜線的拼塊已經放好。
worksheet_free_labels = 要露出帶框的格子：{ $labels }。
worksheet_rings = 帶圓圈的格子可以留空。其餘的格子{ $range ->
        [none] 不能留空
        [exact] 恰好留空 { $most } 格
        [any] 可以留空任意多格
        [open] 至少留空 { $least } 格
       *[between] 留空 { $least } 至 { $most } 格
    }。
worksheet_one_way = 只有一種拼法。
worksheet_difficulty = 難度：{ difficulty_name }。
worksheet_several_ways = 拼法不止一種，答案只給出其中之一。
worksheet_unknown_paper = 未知的紙張 `{ $typed }`；請用 a4 或 letter
worksheet_empty = 練習紙需要謎題
worksheet_odd_cell_size = 格子的邊長必須在 { $least } 到 { $most } 公釐之間
worksheet_wrong_answer = 第 { $number } 題的答案不是它的鋪法：{ $flaw }
worksheet_too_long = 練習紙最多 { $limit } 頁
worksheet_far_apart = 棋盤或拼塊的各部分相距太遠，排不進練習紙
worksheet_cells_too_large = 按這個大小，紙上放不下棋盤；格子邊長為 { $millimetres } 公釐時可以放下
worksheet_board_too_large = 即使格子邊長只有 { $millimetres } 公釐，紙上也放不下棋盤
