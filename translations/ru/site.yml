# Machine-written.
# Terms: unit = фрагмент; merge = слияние; corpus = корпус; cutter = резчик; token = токен;
# tokenizer = токенизатор; byte = байт; character = символ. The everyday "piece" is кусочек.
# The form `one` also serves 21, 31, 101..., so it always keeps {count}.

# Strings that several pages share.
nav:
  skip: Перейти к тексту
  languages: Язык
  pages: Предыдущая и следующая страницы
  chapter: Глава {number} из {total}
  previous: Назад
  next: Далее
footer:
  private: Эта страница — один-единственный файл. Она ничего не отправляет, ничего не сохраняет и не использует cookie.
  machine: Этот текст написан машиной, и никто из людей его пока не проверял.
notice:
  partial: Часть этой страницы ещё не переведена и показана по-английски.
  no_script: JavaScript отключён, поэтому рисунки неподвижны. На каждом из них — настоящий результат.
not_found:
  title: Страница не найдена
  text: По этому адресу ничего нет. Возможно, страница переехала или в ссылке опечатка.
figure: Рисунок {number}
takeaways: Что стоит запомнить
all_languages: Все языки

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: начало романа Жюля Верна «Вокруг света в восемьдесят дней» на французском языке
  credit: Жюль Верн, *Le Tour du monde en quatre-vingts jours* (1873), общественное достояние.
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: Наш корпус. Текст приводится по пособию ODERSA *AI Manual*.

slider:
  label: Число слияний
  value:
    one: Не более {count} слияния
    few: Не более {count} слияний
    many: Не более {count} слияний
  play: Запустить слияния
  back: На одно слияние меньше
  forward: На одно слияние больше
  stopped:
    one: "Этот резчик сделал {count} слияние и остановился: ни одна пара больше не повторяется."
    few: "Этот резчик сделал {count} слияния и остановился: ни одна пара больше не повторяется."
    many: "Этот резчик сделал {count} слияний и остановился: ни одна пара больше не повторяется."
alphabet:
  label: Основа
  characters: Символы
  bytes: Байты
reader:
  label: Введите или вставьте любой текст
  too_long:
    one: Текст слишком длинный. Учитывается только его начало — {count} символ.
    few: Текст слишком длинный. Учитываются только первые {count} символа.
    many: Текст слишком длинный. Учитываются только первые {count} символов.
result:
  # "шт." (items), because even "фрагм." leaves no room for the language name beside a bar on a phone.
  units:
    one: "{count} шт."
    few: "{count} шт."
    many: "{count} шт."
  before: "До слияний: {count}"
  first_chips: Показаны не все фрагменты, а только {count} с начала, но подсчитаны все.
units:
  group: Фрагменты
  hint: Переходите от фрагмента к фрагменту клавишами со стрелками влево и вправо.
  card: Как собран этот фрагмент
  built: Результат слияния № {number}
  starting: Исходный знак, без слияний
  token: Токен {id}
  bytes: "Байты: {bytes}"
merge_table:
  rank: №
  pair: Пара
  unit: Фрагмент
  count: Частота
word_table:
  word: Слово
  times: Частота
  units: Фрагменты
  unseen: новое

figures:
  corpus:
    marked:
      one: Слияние № {number} соединяет пару {pair}, которая встретилась {count} раз.
      few: Слияние № {number} соединяет пару {pair}, которая встретилась {count} раза.
      many: Слияние № {number} соединяет пару {pair}, которая встретилась {count} раз.
    unmarked: "Слияний пока не было: каждый символ — отдельный фрагмент."
    paragraphs:
      one: "{count} абзац."
      few: "{count} абзаца."
      many: "{count} абзацев."
    opening:
      one: Резчик прочёл всё, а здесь показано только начало — {count} символ.
      few: Резчик прочёл всё, а здесь показаны первые {count} символа.
      many: Резчик прочёл всё, а здесь показаны первые {count} символов.
  merges:
    download: Скачать эти слияния (JSON)
  languages:
    trained_on: Язык корпуса
    saved: "экономия {share}"
    legend: Бледная полоска — число фрагментов до всех слияний.

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: Источники
  udhr:
    work: Организация Объединённых Наций, «Всеобщая декларация прав человека», 1948.
    note: Один и тот же смысл на всех языках. Переводы взяты из собрания UDHR in Unicode.
  gage:
    work: Philip Gage, “A New Algorithm for Data Compression”, *The C Users Journal* 12(2), 1994.
    note: Здесь впервые описано кодирование пар байтов — как способ сжимать файлы.
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [“Neural Machine Translation of Rare Words with Subword Units”](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: Авторы приспособили метод для разрезания слов на фрагменты, чтобы модель справлялась и со словами, которых никогда не видела.
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [“Language Model Tokenizers Introduce Unfairness Between Languages”](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: Авторы измерили, сколько токенов занимает один и тот же текст на разных языках и во что это обходится тем, кто на них говорит.
  odersa:
    work: ODERSA, “Words in pieces”, *AI Manual*.
    note: По плану этого материала построена первая глава.
