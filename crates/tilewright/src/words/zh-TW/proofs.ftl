proof_by_search = 窮舉搜尋了所有可能，沒有找到鋪法。
proof_without_weights = 沒有找到用染色、用 -{ $bound } 至 { $bound } 標數或只分少數情形的證明。
proof_list = { $first }{ $join ->
        [and] 和
        [or] 或
        [whose] 且
        [semicolon] ；
       *[comma] 、
    }{ $then }
proof_shapes = { $which ->
        [rest] 其餘
       *[some] 其中
    }{ $count }種形狀
proof_others = 另外{ $count }種
proof_gap = { $sort ->
        [gap] 空格
       *[optional] 留空的可選格
    }
proof_axis = { $axis ->
        [0] 列號
        [1] 行號
        [2] 層號
       *[3] 第三個座標
    }
proof_fillers = { fillers_name }
proof_remainder = { $modulus ->
        [2] { $left ->
            [0] 偶數
           *[1] 奇數
        }
       *[other] { $left ->
            [0] { $modulus }的倍數
           *[other] 除以{ $modulus }餘{ $left }的數
        }
    }
proof_leaves = { proof_remainder }
proof_not = { $leaves }以外的數
proof_test = { $subject }是{ $leaves }
proof_bound = { $side ->
        [most] 至多
        [least] 至少
       *[exactly] { "" }
    }{ $value }
proof_covered = { $form ->
        [cell] { $amount }個深色格
        [cells] { $amount }個深色格
        [cells_parity] { $amount }個深色格
        [cells_remainder] 若干深色格，個數是{ $amount }
       *[total] 總和為{ $amount }的數字
    }
proof_pieces = { $count }個拼塊
proof_named_pieces = { $count }個{ $name }
proof_gaps = { $count }個{ proof_gap }
proof_area = 需要蓋住{ $area }格，但{ fillers_name }的總面積是{ $have }格。
proof_area_unit = 需要蓋住{ $area }格，但{ fillers_name }的總面積總是{ $unit ->
        [2] 偶數
       *[other] { $unit }的倍數
    }。
proof_area_missed = 需要蓋住{ $area }格，但在允許的數量內，{ fillers_name }湊不出這個面積。
proof_misfits = { $names }在{ $given ->
        [0] 棋盤上
       *[other] 給定的拼塊之外
    }無處可放{ $so ->
        [needed] ，卻必須用上。
        [short] ，而其餘的湊不出恰好{ $area }格。
       *[nothing] 。
    }
proof_dead_cell = 沒有拼塊能蓋住格子({ $cell })。
proof_dead_cell_by_area = 面積{ $area }只能用{ $names }湊出，而這樣蓋不住格子({ $cell })。
proof_hall = 有{ $count }個格子各需要一個格子與它同屬一個拼塊，其中第一個是({ $cell })，但可供它們選擇的一共只有{ $partners }個。
proof_tromino_splits = 格子({ $cell })緊挨空格({ $hole })，蓋住它的拼塊把棋盤分成兩部分。這個拼塊前面剩下{ $fewer }或{ $more }格，都不是3的倍數。
proof_tromino_pocket = 格子({ $cell })緊挨空格({ $hole })，蓋住它只有兩種放法。一種使角上的({ $first })無法蓋住，另一種使角上的({ $last })無法蓋住。
proof_step_part = 把格子({ $cell })所在的那部分棋盤染成深色
proof_step_shown = { $weights ->
        [colours] 如圖染色
       *[numbers] 如圖給每格標上一個數
    }{ $period ->
        [0] { "" }
       *[other] ，圖案每{ $period }格重複一次
    }
proof_step_triangles = 把尖朝{ $pointing ->
        [0] 下
       *[1] 上
    }的三角形染成深色
proof_step_checkerboard = 像西洋棋盤那樣染色
proof_step_stripes = 把{ $axis }是{ $leaves }（{ $numbers }……）的格子染成深色
proof_step_lines = 把滿足「{ $test }」的格子染成深色
proof_step_dots = 把滿足「{ $tests }」的格子染成深色
proof_step_blocks = 以{ $block }的方塊為單位深淺相間地染色，其中一個深色方塊從({ $cell })開始
proof_step_worth = { $step }，每個深色格算{ $dark }，每個淺色格算{ $light }
proof_step_write = 給棋盤標數，{ $places }
proof_write_in = { $place ->
        [line] { $axis }為{ $at }的每一格
        [cell] 格子({ $at })
       *[rest] 其餘各格
    }標{ $number }
proof_step_change = { $step }。再把{ $changes }
proof_change = 格子({ $cell })改為{ $number }
proof_total = { $weights ->
        [colours] 共有{ $total }個深色格
       *[numbers] 數字總和是{ $total }
    }
proof_claim = { $fillers }{ $weights ->
        [colours] 蓋住的深色格數
       *[numbers] 蓋住的數字總和
    }{ $claim ->
        [always] 總是
        [never] 不可能恰好是
        [least] 必須是
       *[most] 是
    }{ $amount }
proof_reason_part = 棋盤上({ $cell })所在的部分有{ $total }格，把它們染成深色，則{ $claim }，矛盾。
proof_reason_shown = 可以給棋盤{ $weights ->
        [colours] 染色
       *[numbers] 標數
    }，使得{ $total }，但{ $claim }。
proof_reason_pattern = { $step }：{ $total }，但{ $claim }。
proof_given = 不考慮給定的拼塊及其蓋住的格子。
proof_step = { $step }：{ $total }。
proof_left_over = 要湊出面積{ $area }，就不能用{ $names }。
proof_every_piece = 每個拼塊無論放在哪裡，都蓋住{ $covered }。
proof_wherever = { $names }無論放在哪裡，每個都蓋住{ $covered }。
proof_covers = 對於{ $names }，每個蓋住{ $covered }。
proof_together = 所以{ $fillers }一共蓋住{ $covered }。
proof_take = { $area }格要用{ $pieces }，一共蓋住{ $covered }。
proof_however = 在允許的數量內無論怎樣鋪滿這{ $area }格，{ $fillers }都蓋住{ $covered }。
proof_but_total = { $weights ->
        [colours] 但棋盤上{ $side ->
            [least] 只
           *[most] { "" }
        }有{ $total }個深色格
       *[numbers] 但棋盤的數字總和{ $side ->
            [least] 只有
           *[most] 是
        }{ $total }
    }。
proof_rate = 不計{ $modulus }的倍數，{ $names }每{ $unit }格面積貢獻{ $rate }。
proof_bring = { $modulus ->
        [0] 總計
       *[other] 不計{ $modulus }的倍數
    }，{ $pieces }貢獻{ $sum }。
proof_the_pieces = 這{ $pieces }
proof_but_is = 但{ $total }是{ $remainder }。
proof_but_is_not = 但{ $total }不是這樣的數。
proof_parity = { $total }是{ $parity }，要湊出它，{ $which ->
        [every] 拼塊
       *[named] { $name }
    }的個數必須是{ $parity }。
proof_odd_ones = 其中有{ $count }個奇數，其餘都是偶數，所以它們的和是{ $sum }。
proof_but_there_are = 但它們有{ $count }個。
proof_but_it_takes = 但鋪滿這{ $area }格要用{ $count }個。
proof_try_all = 對能鋪滿這{ $area }格的每一種拼塊組合，試遍所有相加的方式。
proof_never = 總和不可能是{ $total }：最接近的是{ $nearest }。
proof_exhibit = { $count }種形狀：{ $covered }
proof_band = { band_name }
proof_reason_lines = 格線至少要被跨過{ $total }次，但拼塊最多只能跨過{ $most }次。
proof_lines_rule = 每條{ $given ->
        [0] { "" }
       *[other] 沒有被給定的拼塊跨過的
    }格線都至少要被一個拼塊跨過。
proof_lines_side = 看一條格線的一側。完全在這一側的拼塊蓋住{ $whole }，跨過格線的拼塊在這一側有{ $parts }。
proof_multiple = { $modulus ->
        [2] 偶數個格子
       *[other] 的格數是{ $modulus }的倍數
    }
proof_cells = { $amount }格
proof_lines_example = 第{ $after }{ $band }之後的格線，深色一側有{ $cells }格。要使剩下的格數是{ $multiple }，{ $why ->
        [one] 只有一個拼塊跨過它是不行的，所以至少要有2個
       *[other] 至少要有{ $least }個拼塊跨過它
    }。
proof_lines_bars = 在一{ $band }之內的拼塊在那裡蓋住{ $whole }。其他拼塊跨{ $length }{ $band }，每{ $band }蓋住{ $each }。
proof_lines_in_turn = 所以不計{ $apart }的倍數，最前一{ $band }的格數決定了從它伸出的拼塊數，這又決定了下一{ $band }的，依此類推。
proof_lines_bars_example = 跨過第{ $after }{ $band }之後那條格線的拼塊數是{ $remainder }，所以至少是{ $least }。
proof_lines_sum = { $how ->
        [likewise] 同理，
       *[plainly] { "" }
    }各{ $band }之間的格線要被跨過{ $sum }次。
proof_lines_total = 合計至少{ $sum }次。
proof_lines_each = { $count ->
        [0] 每個拼塊
       *[other] 每個{ $names }
    }跨過{ $most }條這樣的格線。
proof_lines_take = 但{ $area }格要用{ $pieces }，只能跨過{ $sum }次。
proof_lines_however = 但在允許的數量內無論怎樣鋪滿這{ $area }格，拼塊都只能跨過{ $sum }次。
proof_lines_caption = 跨過每{ $band }之後那條格線的拼塊數
proof_need = { $sort ->
        [corner] 蓋住角上的({ $first })
        [cell] 蓋住格子({ $first })
        [piece] 放下{ $first }
        [copy] 再放一個{ $first }
        [gaps] 留出下一個空格
        [tatami] 避免四個拼塊在格子({ $first })與({ $last })之間相會
        [fault_free] 跨過格子({ $first })與({ $last })之間的格線
        [maximal] 佔住({ $first })處可放拼塊的空間
       *[other] 遵守規則
    }
proof_spot = 要{ proof_need }
proof_letter = { $letter }（{ $name }）
proof_reason_cases = { $cases ->
        [0] 每一步都是必然的，而最後走不通。
       *[other] 要{ $need }，有{ $cases }種辦法，每一種都走不通。
    }
proof_cases_rule = 注意：{ $rule }
proof_cases_supply = 注意：{ $limited ->
        [pieces] 拼塊
        [gaps] 空格
       *[both] 拼塊和空格
    }的數量有限，只能用剩下的。
proof_cases_split = 要{ $need }{ $marked ->
        [0] { "" }
       *[other] （標有*）
    }，有{ $count }種辦法：情形{ $first }{ $count ->
        [2] 和
       *[other] 至
    }{ $last }。
proof_case = 情形{ $case }：{ $way ->
        [piece] 放拼塊{ $letter }
       *[empty] 讓格子({ $cell })留空
    }。
proof_case_again = 把棋盤{ $moved ->
        [slid] 循環平移、旋轉或翻轉
       *[turned] 旋轉或翻轉
    }後，情形{ $case }就是情形{ $other }。
proof_forced = 要{ $need }，只能{ $way ->
        [piece] 放拼塊{ $letter }
        [same] 讓它留空
       *[empty] 讓格子({ $cell })留空
    }。
proof_forced_run = 接下來每一步都只有一種辦法：{ $steps }。
proof_forces = { $spot }，只能{ $way ->
        [piece] 放{ $letter }
       *[empty] 讓格子({ $cell })留空
    }
proof_no_way = { $when ->
        [start] { "" }
       *[later] 這時
    }無法{ $need }{ $marked ->
        [0] { "" }
       *[other] （標有!）
    }。
proof_pocket = { $when ->
        [start] { "" }
       *[later] 這時
    }沒有拼塊能伸出標有!的{ $area }個格子，而剩下的拼塊湊不出這個面積。
proof_sentences = { $first }{ $then }
proof_cases_end = { $cases ->
        [0] { "" }
       *[other] 每種情形都不行，
    }所以不存在鋪法。
proof_case_caption = { $stage ->
        [start] 開始
        [only] 必然的步驟
       *[case] 情形{ $case }
    }
lines_prove = 格線需要被跨過的次數多於拼塊能跨過的次數
lines_have_seams = 按格線計數的論證不適用於邊相連的棋盤
lines_uneven = 有一個拼塊不跨過第{ $after }{ $band }之後的格線，它蓋住的數卻不是模數的倍數
lines_need_fewer = 沒能證明第{ $after }{ $band }之後的格線要被跨過{ $least }次：按餘數，{ $fewer }次也可以
lines_can_be_crossed = 沒能證明拼塊達不到格線所需的{ $total }次跨越
cases_prove = 各情形包括了所有可能，而每種情形都走不通
cases_unfinished = 還有情形沒有走到盡頭，步驟就結束了
cases_overrun = 第{ $step }步出現在最後一種情形結束之後
cases_needless = 第{ $step }步所要求的事，鋪法在那時並非必須做到
cases_other_ways = 第{ $step }步列出的辦法與實際的不一致
cases_pocket_fills = 拼塊能湊出第{ $step }步中封閉區域的面積
argument_too_long = 在這個謎題上，檢查該論證所需的步驟太多
saved_proof_lacks = 這個證明沒有 `{ $key }`
saved_proof_kind = 證明類型
saved_proof_weights = 格子及其標數的清單
saved_proof_entry = { $dimensions } 個座標和一個標數，都是小於 2^63 的整數
saved_proof_modulus = null，或小於 2^63 的正整數
saved_proof_cell_twice = 這個格子已經有標數了
saved_proof_steps = 步驟的清單
saved_proof_step = 含有 `cell`、`piece`、`rule`、`pocket` 之一的步驟
saved_proof_ways = 辦法的清單，每種都帶有 `piece` 和 `cells`
saved_proof_cell = 有 { $dimensions } 個座標的格子
saved_proof_lines = 一個清單，格線的每個方向各佔一項
saved_proof_band = 方向
saved_proof_line_twice = 這一項重複了某個方向或某條格線
