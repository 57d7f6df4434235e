verbatim = { $text }
within = { $place }：{ $cause }
followed_by = { $first }{ $then }
internal_error = 內部錯誤，請報告此問題：{ $what }
time_is_up = 還沒得到答案，就達到了 { $seconds } 秒的時間上限
file_unreadable = 無法讀取 { $name }：{ $cause }
