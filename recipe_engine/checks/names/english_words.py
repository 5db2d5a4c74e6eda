"""English words that a capital does not make a name, and those that say what a name is."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Left in lower case by a headline.
MINOR = _words("""
    a an the and but or nor for so yet as at by in of off on per to up via vs with from into over
    amid after is million billion bn m k
""")
FUNCTION = MINOR | _words("""
    i me my mine we us our ours you your yours he him his she her hers it its they them their theirs
    this that these those there here who whom whose which what when where why how whether whoever
    whatever whichever whenever wherever if unless although though because since while whilst
    whereas until till than then thus hence also however meanwhile about above across against along
    alongside amidst among amongst around atop before behind below beneath beside besides between
    beyond despite down during except inside like near onto opposite out outside past through
    throughout toward towards under underneath unlike upon versus within without all another any
    anybody anyone anything both each either every everybody everyone everything few fewer less many
    more most much neither no nobody none not nothing other others several some somebody someone
    something such am are was were be been being do does did has have had can cannot could might
    must shall should would yes oh ok okay um uh er hi hello hey dear thanks please one two three
    four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand zero
    today yesterday tomorrow tonight last next now once only even
""")
PARTICLES = _words(
    "al bin bint da das de del della den der di do dos du el ibn la le ten van von y"
)
CALENDAR = _words("""
    january february march april may june july august september october november december jan feb
    mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday
    sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays mon tue tues wed thu thur
    thurs fri sat christmas easter halloween thanksgiving ramadan eid diwali hanukkah
""")
PEOPLES = _words("""
    afghan african albanian algerian american arab arabic argentine argentinian armenian asian
    australian austrian bangladeshi belgian bengali bolivian bosnian brazilian british briton
    buddhist bulgarian burmese cambodian canadian cantonese catalan catholic chilean chinese
    christian colombian congolese croatian cuban czech dane danish dutch egyptian emirati english
    estonian ethiopian european filipino finn finnish french gaelic georgian german ghanaian greek
    haitian hebrew hindi hindu hispanic hungarian icelandic indian indonesian iranian iraqi irish
    islamic israeli italian jamaican japanese jew jewish jordanian kenyan korean kurdish latin
    latino latvian lebanese libyan lithuanian malay malaysian mandarin maori mexican mongolian
    moroccan muslim nepalese nepali nigerian nordic norwegian pakistani palestinian persian peruvian
    philippine polish portuguese protestant punjabi qatari romanian russian saudi scandinavian scot
    scottish serbian sikh singaporean slovak somali soviet spanish sudanese swahili swede swedish
    swiss syrian tagalog taiwanese tamil thai tibetan tunisian turkish ugandan ukrainian urdu
    venezuelan vietnamese welsh yemeni victorian edwardian
""")
# Written with a full stop that ends no sentence.
SHORT_TITLES = _words("""
    mr mrs ms mx dr prof rev fr sen rep gov gen col maj capt cpt lt sgt cpl det insp supt adm cllr
    hon rt pres atty
""")
TITLES = SHORT_TITLES | _words("""
    miss sir dame madam lady doctor professor reverend father sister rabbi imam archbishop mayor
    councillor councilor councilman councilwoman councilmember alderman senator representative
    congressman congresswoman governor president premier minister secretary chancellor ambassador
    commissioner speaker leader chair chairman chairwoman chairperson chief executive officer
    director manager head deputy vice founder owner partner treasurer clerk spokesman spokeswoman
    spokesperson superintendent principal headteacher provost sheriff constable detective inspector
    sergeant lieutenant captain colonel general admiral commander coach attorney prosecutor justice
    coroner editor analyst economist engineer scientist coordinator administrator supervisor adviser
    advisor member trustee curator nurse chef queen princess ceo cfo coo cto cio cmo vp svp evp mp
    msp mep pc dci judge king prince lord bishop pope major marshal
""")
LEGAL_FORMS = _words("inc ltd llc llp plc corp co gmbh ag sa limited incorporated jr sr ii iii phd")
BODIES = _words("""
    academy administration agency airlines airport alliance assembly association authority bank
    board bureau campaign center centre chamber charity church clinic club coalition college
    commission committee company cooperative corporation council court department federation
    foundation fund group holdings hospital industries institute institution laboratory league
    library ministry museum network office organisation organization partners partnership party
    police school service services society trust union university
""")
PLACES = _words("""
    avenue bay beach boulevard bridge city county creek district drive falls fort green hall harbor
    harbour heights hill hills island islands lake lane mount mountain park point port quay river
    road springs square stadium state station street town valley village way wharf wood
""")
KINDS = BODIES | PLACES
BEFORE_PLACES = _words(
    "cape east fort lake little lower mount new north port saint south upper west"
)
# Ordinary words that are also given names.
GIVEN_NAMES = _words("""
    amber art basil bill bob brad carol chase chuck cliff crystal daisy dale dawn dean don drew earl
    faith frank gene ginger glen grace grant guy harry hazel heather holly hope hunter iris ivy jack
    jade jasmine jay jean jenny jimmy joy ken lance lee lily mark martin mason matt max mike miles
    nick olive pat patty pearl penny peter poppy ray reed rich rob robin rod rose ruby sally sandy
    sue terry tom victor violet wade warren will
""")
ORDINARY = (
    FUNCTION
    | TITLES
    | LEGAL_FORMS
    | _words("""
    app apps blog blogs blockchain chatbot chatbots covid coronavirus crypto email emails emoji
    esports fintech hashtag info internet intro memo podcast recap selfie tech telehealth vaping
    webinar website wifi wi fi etc ie eg cc re non pre anti co mid multi ex km kg wow hmm yeah
    floodwater floodwaters stormwater wastewater groundwater onsite offsite kickoff rollout
    standfirst subhead byline dateline lede café cafés cafe cafes caffeine cops eco euro fridge
    gonna hazmat iconic itself myself yourself himself herself ourselves themselves lab labs offline
    onboarding retro spec sync trunk first second third fourth fifth sixth seventh eighth ninth
    tenth tens dozens hundreds thousands millions billions twenties athletics
""")
)
# Take a capital wherever they stand, and name nobody in particular.
ALWAYS_CAPITAL = (
    BODIES
    | PLACES
    | _words("""
    government parliament cabinet congress senate house budget act bill god earth moon sun internet
    web north south east west northern southern eastern western black white indigenous celsius
    fahrenheit covid wi fi spring summer autumn fall winter mum mom dad eve day northeast northwest
    southeast southwest year new
""")
)
ORDINARY |= ALWAYS_CAPITAL
COMMON_ACRONYMS = _words("""
    ac adhd aed agm ai aids aka am api ar asap atm aud bbq bc bgm bst cad cctv cd cdt cet cg cm cny
    covid cpi cpr cpu csr cst csv ct cv dei diy dj dna dvd dx ebit ebitda ec ed edt eps er esg est
    et eta eu eur ev faq fm fw fx fy fyi gb gbp gdp gk gm gmt gp gps gpu gw gwh gx hd hiv hp hq hr
    html hvac ic ict icu id iot ip ipo ir it jpy jst kpi kw kwh lcd led lgbt lgbtq llm lng mba mb mc
    md mf df mou mph mri mvp mw mwh nb ng ngo npo ob oem ok os pcr pdf pdt pk pm ppe pr ps pst pt
    pta pv qa qr rna roi rsvp sdg seo sme sms sns sos stem suv tb tba tbc tbd tl tldr tv uk un url
    us usa usb usd utc uv vat vip vpn vr yoy ytd iv vi vii viii ix xi xii
""")
SAME_NAMES = (
    ("United States", "United States of America", "America", "US", "USA"),
    ("United Kingdom", "Britain", "Great Britain", "British", "UK"),
    ("European Union", "EU"),
    ("United Nations", "UN"),
    *(("China", "Chinese"), ("France", "French"), ("Germany", "German"), ("Italy", "Italian")),
    *(("Spain", "Spanish"), ("Denmark", "Danish"), ("Norway", "Norwegian"), ("Wales", "Welsh")),
    *(("Sweden", "Swedish"), ("Netherlands", "Dutch"), ("Ireland", "Irish")),
    *(("Scotland", "Scottish"), ("Switzerland", "Swiss"), ("Canada", "Canadian")),
)
SAME_WORDS = (
    *(("st", "street"), ("st", "saint"), ("rd", "road"), ("ave", "avenue"), ("mt", "mount")),
    *(("ft", "fort"), ("blvd", "boulevard"), ("dept", "department"), ("univ", "university")),
    *(("corporation", "corp"), ("company", "co"), ("center", "centre"), ("harbor", "harbour")),
    ("organization", "organisation"),
)
