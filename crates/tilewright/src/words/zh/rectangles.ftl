job_skyline = skyline，因为所有拼块都是长方形
job_skyline_beam = skyline，用束搜索
