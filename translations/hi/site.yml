# Machine-written.
# Terms: unit = इकाई, merge = विलय, corpus = कॉर्पस, cutter = कटर, token = टोकन, tokenizer = टोकनाइज़र,
# byte = बाइट, character = कैरेक्टर (letter = अक्षर, pair = जोड़ी, piece = टुकड़ा, text = टेक्स्ट).
# Digits are Western. The plural form "one" also covers 0 in Hindi, so it keeps {count}.

# Strings that several pages share.
nav:
  skip: सीधे लेख पर जाएँ
  languages: भाषा
  pages: पिछला और अगला पेज
  chapter: अध्याय {number} (कुल {total})
  previous: पिछला
  next: अगला
footer:
  private: यह पूरा पेज एक ही फ़ाइल है। यह न कुछ भेजता है, न कुछ सहेजता है, न कोई कुकी रखता है।
  machine: यह लेख मशीन ने लिखा है, और अभी तक किसी इंसान ने इसे जाँचा नहीं है।
notice:
  partial: इस पेज के कुछ हिस्सों का अनुवाद अभी नहीं हुआ है, इसलिए वे अंग्रेज़ी में दिख रहे हैं।
  no_script: JavaScript बंद है, इसलिए चित्र स्थिर रहेंगे। हर चित्र एक असली नतीजा दिखाता है।
not_found:
  title: पेज नहीं मिला
  text: इस पते पर कोई पेज नहीं है। हो सकता है उसका पता बदल गया हो, या लिंक लिखने में ग़लती हुई हो।
figure: चित्र {number}
takeaways: याद रखने की बातें
all_languages: सभी भाषाएँ

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: जूल वर्न के उपन्यास *अस्सी दिन में दुनिया की सैर* का शुरुआती हिस्सा, मूल फ़्रेंच में
  credit: जूल वर्न, *Le Tour du monde en quatre-vingts jours* (1873), कॉपीराइट से मुक्त।
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: हमारा कॉर्पस, उसी रूप में जिसमें वह ODERSA के AI Manual में दिया गया है।

slider:
  label: विलयों की संख्या
  value:
    one: "{count} विलय तक"
    other: "{count} विलयों तक"
  play: विलय चलाएँ
  back: एक विलय कम
  forward: एक विलय और
  stopped:
    one: "यह कटर {count} विलय के बाद रुक गया: अब कोई जोड़ी दो बार नहीं आती।"
    other: "यह कटर {count} विलयों के बाद रुक गया: अब कोई जोड़ी दो बार नहीं आती।"
alphabet:
  label: किससे शुरू करें
  characters: कैरेक्टर
  bytes: बाइट
reader:
  label: कोई भी टेक्स्ट लिखें या पेस्ट करें
  too_long:
    one: यह टेक्स्ट तय सीमा से लंबा है। सिर्फ़ शुरू का {count} कैरेक्टर लिया गया है।
    other: यह टेक्स्ट तय सीमा से लंबा है। सिर्फ़ शुरू के {count} कैरेक्टर लिए गए हैं।
result:
  units:
    one: "{count} इकाई"
    other: "{count} इकाइयाँ"
  before: "विलयों से पहले: {count}"
  first_chips: सिर्फ़ शुरू की {count} इकाइयाँ दिखाई गई हैं, पर गिनती में सभी शामिल हैं।
units:
  group: इकाइयाँ
  hint: एक इकाई से दूसरी पर जाने के लिए बाएँ और दाएँ तीर वाले बटन दबाएँ।
  card: यह इकाई कैसे बनी
  built: विलय {number} से बनी
  starting: शुरुआती चिह्न, जो किसी विलय से नहीं बना
  token: टोकन {id}
  bytes: "बाइट: {bytes}"
merge_table:
  rank: क्रम
  pair: जोड़ी
  unit: नई इकाई
  count: कितनी बार
word_table:
  word: शब्द
  times: बार
  units: इकाइयाँ
  unseen: नहीं देखा

figures:
  corpus:
    marked:
      one: विलय {number} में {pair} की जोड़ी जुड़ती है, जो {count} बार आई है।
      other: विलय {number} में {pair} की जोड़ी जुड़ती है, जो {count} बार आई है।
    unmarked: "अभी कोई विलय नहीं हुआ: हर कैरेक्टर अपने आप में एक इकाई है।"
    paragraphs:
      one: "{count} पैराग्राफ़।"
      other: "{count} पैराग्राफ़।"
    opening:
      one: कटर ने पूरा टेक्स्ट पढ़ा है; यहाँ शुरू का {count} कैरेक्टर दिखाया गया है।
      other: कटर ने पूरा टेक्स्ट पढ़ा है; यहाँ शुरू के {count} कैरेक्टर दिखाए गए हैं।
  merges:
    download: ये विलय डाउनलोड करें (JSON)
  languages:
    trained_on: किससे सीखा
    saved: "{share} बचत"
    legend: हल्के रंग की पट्टी बताती है कि कोई भी विलय होने से पहले वाक्य कितना लंबा था।

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: स्रोत
  udhr:
    work: संयुक्त राष्ट्र, *मानव अधिकारों की सार्वभौम घोषणा*, 1948.
    note: हर भाषा में एक ही बात। अनुवाद UDHR in Unicode संग्रह से लिए गए हैं।
  gage:
    work: Philip Gage, “A New Algorithm for Data Compression”, *The C Users Journal* 12(2), 1994.
    note: इसी लेख ने फ़ाइलें छोटी करने के तरीक़े के रूप में बाइट-पेयर एन्कोडिंग को पेश किया।
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [“Neural Machine Translation of Rare Words with Subword Units”](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: इसमें उसी तरीक़े को शब्दों को इकाइयों में काटने के लिए ढाला गया है, ताकि मॉडल उन शब्दों को भी सँभाल सके जो उसने कभी नहीं देखे।
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [“Language Model Tokenizers Introduce Unfairness Between Languages”](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: इसमें मापा गया है कि एक ही टेक्स्ट के लिए अलग-अलग भाषाओं में कितने टोकन लगते हैं, और उन्हें बोलने वालों को इसकी क्या क़ीमत चुकानी पड़ती है।
  odersa:
    work: ODERSA, “Words in pieces”, *AI Manual*.
    note: पहला अध्याय इसी की रूपरेखा पर चलता है।
