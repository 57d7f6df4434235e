api_no_solution = 沒有哪組選項能讓每個項目都出現規定的次數。
api_no_tiling = 這個謎題沒有鋪法
api_not_a_tiling = 這不是該謎題的鋪法
api_none_comes_apart = { $assemblies ->
        [0] 這些拼塊拼不起來。
        [1] 有 1 種拼法，但用直線移動拆不開。
       *[other] 有 { $assemblies } 種拼法，但用直線移動都拆不開。
    }
api_no_proof = 存在鋪法，所以沒有證明
api_unsuited = 不能對這個對象提這個問題
page_bad_request = 請求有誤：{ $cause }
page_crash = 任務因程式錯誤而結束
page_damaged_file = 檔案在傳送中損壞：{ $cause }
page_highest_order = 工作室最多支援 K = { $most }
page_most_cells = 棋盤有 { $cells } 格，而工作室最多支援 { $most } 格；請用命令列
page_most_tilings = 一次最多只能取 { $most } 種鋪法
page_lacks_grid = 工作室不能編輯{ grid_name }上的棋盤；請開啟帶有拼塊的檔案
page_memory = 這個問題需要的記憶體超過了 { $megabytes } MB 的上限
page_no_puzzle =
    這不是謎題檔案，也不能讀作棋盤的字元圖；字元圖用 `x` 表示格子，用 `.` 表示空位。
    { $cause }
page_control = { $setting ->
        [moves] 「所有拼塊的移動方式：{ $value ->
            [free] 旋轉和翻轉
            [rotate] 只旋轉
           *[fixed] 只平移
        }」
        [grid] 「網格{ $value ->
            [square] ：正方形
            [hex] ：六邊形
            [triangle] ：三角形
            [cube] ：立方體
           *[other] { "" }
        }」
        [gaps] 「留空的格數」
        [cell] 「格子的記號」
        [problem] 「題號」
        [encoding] 「檔案的編碼：{ $value }」
        [distinct] 「旋轉或鏡像後相同的鋪法算作一種」
        [remove] 在「繪製」中點選
        [date] 在「繪製」中點選
        [no_touch] 「不能相鄰的拼塊」
        [corners] 「角也不能相碰」
        [wrap] 「相連的邊」
       *[other] 「{ $setting }」
    }
