# Sources and sentences are model-written and model-labelled. Each sound sentence works a figure out.
- sources:
    - name: budget.txt
      text: |
        Council papers, 4 February 2027.

        The garden waste charge rises from £61.40 to £73.90. The budget gap is £14.2m.
        Savings: libraries £1.1m, adult care £6.3m, transport £2.4m. The vote was 28 for,
        19 against, 3 abstained. Five of the 12 libraries will close. Staff numbers will fall
        from 2,400 to 2,180. The leisure centre opened in 1987. The consultation runs from
        1 March to 12 April. 1,240 people replied, of whom 930 opposed the plan. Parking goes
        from £1.20 to £1.50 an hour. The pool is open 9am to 5pm. Visits to the museum were
        46,000, up 15%. The bypass is 14 miles long. Recycling fell from 47.5% to 44.1%.
  sound:
    - The garden waste charge rises by £12.50.
    - Gardeners will pay 20% more for waste collection.
    - The garden waste charge is 24p a week more.
    - The savings total £9.8m.
    - The budget passed by 9 votes.
    - Only 7 of the 12 libraries will remain.
    - The council will cut 220 staff.
    - Staff numbers will fall by 9%.
    - The leisure centre opened 40 years ago.
    - A 6-week consultation starts on 1 March.
    - Of those who replied, 75% opposed the plan.
    - Parking rises by 30p an hour.
    - Parking charges go up 25%.
    - The pool is open for 8 hours.
    - The museum had 6,000 more visits.
    - The bypass is 22.5 km long.
    - Recycling fell by 3.4 percentage points.
  planted:
    - {draft: The garden waste charge falls by £12.50., check: numbers, error: £12.50}
    - {draft: The council will cut 320 staff., check: numbers, error: "320"}
    - {draft: Parking charges go up 35%., check: numbers, error: 35%}
    - {draft: The savings total £10.8m., check: numbers, error: £10.8m}
- sources:
    - name: results.txt
      text: |
        ($ in thousands, except per share data)
        | | 2027 | 2026 |
        | Revenue | 538,270 | 497,815 |
        | Cost of sales | (361,420) | (322,905) |
        | Operating income | 24,360 | 33,180 |
        | Diluted EPS | 0.41 | 0.55 |
        | Stores | 286 | 271 |
  sound:
    - Revenue rose 8% to $538.3 million.
    - Revenue rose $40.5 million.
    - Operating income fell 26.6%.
    - Its operating margin was 4.5%.
    - It has 286 stores, 15 more than a year ago.
  planted:
    - {draft: Revenue fell 8.1%., check: numbers, error: 8.1%}
    - {draft: Revenue fell 26.6%., check: numbers, error: 26.6%}
- sources:
    - name: 発表.txt
      text: |
        2027年2月4日　市の発表

        水道の料金は月2,160円から2,780円になります。対象は約3万2000世帯です。職員は240人から218人に減らします。
        回答者1,240人のうち930人が反対しました。採決は賛成18、反対7でした。
        事業費は国が12億円、県が5億円、市が3億円を出します。図書館は1987年に開館しました。
        意見募集は3月1日から3月30日までです。来場者は前年の8,000人から1万2000人に増えました。
        売上は前年比12.5%減の35億円でした。窓口は午前9時から午後5時までです。
  sound:
    - 水道の料金は月620円上がる。
    - 水道の料金は29%の値上げとなる。
    - 水道の料金は約1.3倍になる。
    - 水道の料金は年間7440円増える。
    - 職員を22人削減する。
    - 回答者の75%が反対した。
    - 採決は11票差だった。
    - 事業費は計20億円。
    - 事業費の6割を国が出す。
    - 図書館は開館から40年を迎える。
    - 意見募集は30日間。
    - 来場者は1.5倍に増えた。
    - 来場者は4000人増えた。
    - 窓口は8時間開く。
  planted:
    - {draft: 水道の料金は月620円下がる。, check: numbers, error: 620円}
    - {draft: 職員を32人削減する。, check: numbers, error: 32人}
